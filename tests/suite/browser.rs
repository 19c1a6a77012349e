//! Headless Chromium, driven through the DevTools protocol on a pair of pipes.
#![cfg(unix)]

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
    is_touched: bool,
    /// The address of each request that a page has made, and each error that a script has not caught.
    pub requests: Vec<String>,
    pub errors: Vec<String>,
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
        let mut browser = Self {
            child,
            replies,
            session: None,
            calls: 0,
            has_loaded: false,
            is_touched: false,
            requests: Vec::new(),
            errors: Vec::new(),
            _profile: profile,
        };
        let target = browser.call("Target.createTarget", json!({ "url": "about:blank" }))["targetId"].take();
        let attached = browser.call("Target.attachToTarget", json!({ "targetId": target, "flatten": true }));
        browser.session = Some(attached["sessionId"].clone());
        browser.call("Page.enable", json!({}));
        browser.call("Emulation.setFocusEmulationEnabled", json!({ "enabled": true }));
        let screen = json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
        browser.call("Emulation.setDeviceMetricsOverride", screen);
        browser
    }

    /// A phone that is held upright, with a touch screen.
    pub fn phone() -> Self {
        let mut browser = Self::start(390, 720);
        browser.is_touched = true;
        let screen = json!({ "width": 390, "height": 720, "deviceScaleFactor": 1, "mobile": true });
        browser.call("Emulation.setDeviceMetricsOverride", screen);
        browser.call("Emulation.setTouchEmulationEnabled", json!({ "enabled": true }));
        browser
    }

    /// Starts to note requests and errors.
    pub fn watched(mut self) -> Self {
        ["Network.enable", "Runtime.enable"].into_iter().for_each(|method| drop(self.call(method, json!({}))));
        self
    }

    /// Runs a script before those of every page from now on.
    pub fn prepare(&mut self, script: &str) {
        self.call("Page.addScriptToEvaluateOnNewDocument", json!({ "source": script }));
    }

    pub fn set_scheme(&mut self, scheme: &str) {
        let features = json!({ "features": [{ "name": "prefers-color-scheme", "value": scheme }] });
        self.call("Emulation.setEmulatedMedia", features);
    }

    /// Presses a finger or the mouse at the first point of the window, and lets go at the last.
    pub fn stroke(&mut self, points: &[[f64; 2]]) {
        let last = points.len();
        for (at, &[x, y]) in points.iter().chain(points.last()).enumerate() {
            let phase = usize::from(at > 0) + usize::from(at == last);
            if self.is_touched {
                let fingers = Vec::from_iter((at < last).then(|| json!({ "x": x, "y": y })));
                let event = json!({ "type": (["touchStart", "touchMove", "touchEnd"][phase]), "touchPoints": fingers });
                self.call("Input.dispatchTouchEvent", event);
            } else {
                let name = ["mousePressed", "mouseMoved", "mouseReleased"][phase];
                let event = json!({ "type": name, "x": x, "y": y, "button": "left", "clickCount": 1 });
                self.call("Input.dispatchMouseEvent", event);
            }
        }
    }

    /// Taps or clicks the middle of an element, and waits for the click, which may come after a tap has ended.
    #[track_caller]
    pub fn tap(&mut self, selector: &str) {
        let middle = self.eval(&format!(
            "{{ const it = one(`{selector}`); it.scrollIntoView({{ block: 'nearest' }}); \
             window.clicked = new Promise((done) => {{ it.addEventListener('click', () => done(true)); \
             setTimeout(done, 20000) }}); \
             const {{ x, y, width, height }} = it.getBoundingClientRect(); return [x + width / 2, y + height / 2] }}"
        ));
        self.stroke(&[serde_json::from_value(middle).unwrap()]);
        assert_eq!(self.eval("clicked"), true, "{selector} cannot be reached");
    }

    fn receive(&mut self) -> Value {
        let mut bytes = Vec::new();
        self.replies.read_until(0, &mut bytes).unwrap();
        assert_eq!(bytes.pop(), Some(0), "Chromium is not installed, or has ended");
        let message: Value = serde_json::from_slice(&bytes).unwrap();
        // The second is how a page comes back from the cache of the Back button.
        self.has_loaded |=
            message["method"] == "Page.loadEventFired" || message["params"]["type"] == "BackForwardCacheRestore";
        match message["method"].as_str() {
            Some("Network.requestWillBeSent") => {
                self.requests.push(message["params"]["request"]["url"].as_str().unwrap().into())
            }
            Some("Runtime.exceptionThrown") => self.errors.push(message["params"].to_string()),
            _ => {}
        }
        message
    }

    fn call(&mut self, method: &str, params: Value) -> Value {
        let mut reply = self.try_call(method, &params);
        assert!(reply["error"].is_null() && reply["result"]["exceptionDetails"].is_null(), "{params}: {reply}");
        reply["result"].take()
    }

    fn try_call(&mut self, method: &str, params: &Value) -> Value {
        self.calls += 1;
        let mut call = json!({ "id": self.calls, "method": method, "params": params });
        self.session.iter().for_each(|session| call["sessionId"] = session.clone());
        self.child
            .stdin
            .as_mut()
            .unwrap()
            .write_all(format!("{call}\0").as_bytes())
            .expect("Chromium is not installed");
        loop {
            let message = self.receive();
            if message["id"] == self.calls {
                return message;
            }
        }
    }

    /// Waits until the page has an element, also if the page gives way to another meanwhile.
    pub fn wait_for(&mut self, selector: &str) {
        let params = json!({ "expression": format!("document.readyState == 'complete' && \
            !!document.querySelector('{selector}')") });
        let has_come = (0..3000).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(20));
            self.try_call("Runtime.evaluate", &params)["result"]["result"]["value"] == true
        });
        assert!(has_come, "{selector}");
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
            "(async (one, all) => {expression})((it) => document.querySelector(it), (it) => \
             [...document.querySelectorAll(it)])"
        );
        let params = json!({ "expression": script, "awaitPromise": true, "returnByValue": true });
        self.call("Runtime.evaluate", params)["result"]["value"].take()
    }

    /// Waits until an expression is true, and then for scrolling to come to rest.
    pub fn settle(&mut self, condition: &str) {
        let frame = "await new Promise(requestAnimationFrame)";
        let script = format!(
            "{{ for (let n = 0; n < 2000 && !({condition}); n++) {frame}; for (let n = 0; n < 8; n++) {frame}; return \
             !!({condition}) }}"
        );
        assert_eq!(self.eval(&script), true, "{condition}");
    }

    /// The key's name may have `Shift+` or `Control+` before it.
    pub fn press(&mut self, key: &str) {
        let (held, key) = key.split_once('+').unwrap_or(("", key));
        let modifiers = 8 * u8::from(held == "Shift") + 2 * u8::from(held == "Control");
        let (code, text) = match key {
            "Tab" => (9, ""),
            "Enter" => (13, "\r"),
            _ => (0, ""),
        };
        for event in ["keyDown", "keyUp"] {
            self.call(
                "Input.dispatchKeyEvent",
                json!({ "type": event, "key": key, "windowsVirtualKeyCode": code, "text": text, "modifiers": modifiers }),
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
