fn main() -> std::process::ExitCode {
    bookgen::run_command_line()
}
