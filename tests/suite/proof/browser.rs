//! Headless Chromium, driven through the DevTools protocol on a pair of pipes.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use base64::Engine;
use serde_json::{Value, json};
use tempfile::TempDir;

pub struct Browser {
    child: Child,
    replies: BufReader<ChildStdout>,
    session: Option<Value>,
    calls: u64,
    has_loaded: bool,
    _profile: TempDir,
}

impl Browser {
    /// `$CHROMIUM`, or `chromium` from the path, with a window of this size.
    pub fn start(width: u32, height: u32) -> Self {
        let profile = TempDir::new().unwrap();
        let flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
                     --disable-component-update --disable-sync --remote-debugging-pipe";
        let mut command = Command::new("sh");
        // Chromium reads descriptor 3 and writes 4.
        command.args(["-c", r#"exec "${CHROMIUM:-chromium}" "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1"#, "sh"]);
        command.args(flags.split_whitespace()).arg(format!("--user-data-dir={}", profile.path().display()));
        // It does not start as root with its sandbox on.
        command.args((profile.path().metadata().unwrap().uid() == 0).then_some("--no-sandbox"));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let replies = BufReader::new(child.stdout.take().unwrap());
        let mut browser = Self { child, replies, session: None, calls: 0, has_loaded: false, _profile: profile };
        let target = browser.call("Target.createTarget", json!({ "url": "about:blank" }))["targetId"].take();
        let attached = browser.call("Target.attachToTarget", json!({ "targetId": target, "flatten": true }));
        browser.session = Some(attached["sessionId"].clone());
        browser.call("Page.enable", json!({}));
        browser.call("Emulation.setFocusEmulationEnabled", json!({ "enabled": true }));
        let screen = json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
        browser.call("Emulation.setDeviceMetricsOverride", screen);
        browser
    }

    fn receive(&mut self) -> Value {
        let mut bytes = Vec::new();
        self.replies.read_until(0, &mut bytes).unwrap();
        assert_eq!(bytes.pop(), Some(0), "Chromium is not installed, or has ended");
        let message: Value = serde_json::from_slice(&bytes).unwrap();
        // The second is how a page comes back from the cache of the Back button.
        self.has_loaded |=
            message["method"] == "Page.loadEventFired" || message["params"]["type"] == "BackForwardCacheRestore";
        message
    }

    fn call(&mut self, method: &str, params: Value) -> Value {
        self.calls += 1;
        let mut call = json!({ "id": self.calls, "method": method, "params": params });
        self.session.iter().for_each(|session| call["sessionId"] = session.clone());
        self.child
            .stdin
            .as_mut()
            .unwrap()
            .write_all(format!("{call}\0").as_bytes())
            .expect("Chromium is not installed");
        let mut reply = loop {
            let message = self.receive();
            if message["id"] == self.calls {
                break message;
            }
        };
        assert!(reply["error"].is_null() && reply["result"]["exceptionDetails"].is_null(), "{call}: {reply}");
        reply["result"].take()
    }

    fn load(&mut self, method: &str, params: Value) {
        self.has_loaded = false;
        self.call(method, params);
        while !self.has_loaded {
            self.receive();
        }
    }

    pub fn open(&mut self, path: &Path) {
        self.load("Page.navigate", json!({ "url": format!("file://{}", path.display()) }));
    }

    pub fn reload(&mut self) {
        self.load("Page.reload", json!({}));
    }

    pub fn back(&mut self) {
        let history = self.call("Page.getNavigationHistory", json!({}));
        let entry = &history["entries"][history["currentIndex"].as_u64().unwrap() as usize - 1];
        self.load("Page.navigateToHistoryEntry", json!({ "entryId": entry["id"] }));
    }

    /// The value of an expression, in which `one` and `all` find elements by a selector.
    pub fn eval(&mut self, expression: &str) -> Value {
        let script = format!(
            "(async (one, all) => {expression})((it) => document.querySelector(it), (it) => [...document.querySelectorAll(it)])"
        );
        let params = json!({ "expression": script, "awaitPromise": true, "returnByValue": true });
        self.call("Runtime.evaluate", params)["result"]["value"].take()
    }

    /// Waits until an expression is true, and then for scrolling to come to rest.
    pub fn settle(&mut self, condition: &str) {
        let frame = "await new Promise(requestAnimationFrame)";
        let script = format!(
            "{{ for (let n = 0; n < 2000 && !({condition}); n++) {frame}; for (let n = 0; n < 8; n++) {frame}; return !!({condition}) }}"
        );
        assert_eq!(self.eval(&script), true, "{condition}");
    }

    pub fn press(&mut self, key: &str) {
        let (code, text) = match key {
            "Tab" => (9, ""),
            "Enter" => (13, "\r"),
            _ => (0, ""),
        };
        for event in ["keyDown", "keyUp"] {
            self.call(
                "Input.dispatchKeyEvent",
                json!({ "type": event, "key": key, "windowsVirtualKeyCode": code, "text": text }),
            );
        }
    }

    pub fn print(&mut self, path: &Path) {
        let pdf = self.call("Page.printToPDF", json!({}));
        std::fs::write(path, base64::prelude::BASE64_STANDARD.decode(pdf["data"].as_str().unwrap()).unwrap()).unwrap();
    }

    /// A PNG of an element, at `scale` pixels to a CSS pixel.
    pub fn picture(&mut self, selector: &str, scale: f32) -> Vec<u8> {
        let mut clip = self.eval(&format!(
            "{{ const {{ x, y, width, height }} = one('{selector}').getBoundingClientRect(); \
             return {{ x: x + scrollX, y: y + scrollY, width, height }} }}"
        ));
        clip["scale"] = scale.into();
        let shot = self.call("Page.captureScreenshot", json!({ "clip": clip, "captureBeyondViewport": true }));
        base64::prelude::BASE64_STANDARD.decode(shot["data"].as_str().unwrap()).unwrap()
    }
}

impl Drop for Browser {
    /// Chromium ends when its pipe is closed, which waiting does.
    fn drop(&mut self) {
        let _ = self.child.wait();
    }
}
