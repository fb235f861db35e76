//! Drives headless Firefox through Marionette, its built-in WebDriver server, on a loopback port that it picks.

use super::{Driver, PATIENCE, Screen, Theme};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

/// Any free port; no name is ever looked up; and scroll bars take no room, as on a phone.
const PREFERENCES: &str = r#"
user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("ui.useOverlayScrollbars", 1);
"#;

struct Firefox {
    stream: BufReader<TcpStream>,
    _process: Process,
}

struct Process(Child);

pub(super) fn start(program: &Path, profile: &Path) -> Box<dyn Driver> {
    std::fs::create_dir(profile).unwrap();
    std::fs::write(profile.join("user.js"), PREFERENCES).unwrap();
    let mut command = Command::new(program);
    // A window cannot be as narrow as a phone, so the page's frame is sized instead, which takes system access.
    command.args(["--headless", "--no-remote", "--marionette", "--remote-allow-system-access", "--profile"]);
    command
        .arg(profile)
        .env("HOME", profile)
        .envs([("MOZ_HEADLESS_WIDTH", "1600"), ("MOZ_HEADLESS_HEIGHT", "1100")]);
    let process = Process(command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap());
    let began = Instant::now();
    let port = loop {
        let written = std::fs::read_to_string(profile.join("MarionetteActivePort")).unwrap_or_default();
        if let Ok(port) = written.trim().parse::<u16>() {
            break port;
        }
        assert!(began.elapsed() < PATIENCE, "Firefox did not start");
        std::thread::sleep(Duration::from_millis(50));
    };
    let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    let mut browser = Firefox { stream: BufReader::new(stream), _process: process };
    browser.receive();
    browser.call("WebDriver:NewSession", json!({"timeouts": {"script": PATIENCE.as_millis()}}));
    Box::new(browser)
}

impl Driver for Firefox {
    fn navigate(&mut self, url: &str) {
        self.call("WebDriver:Navigate", json!({"url": url}));
    }

    fn resize(&mut self, (width, height): Screen) {
        self.in_window(&format!(
            "Object.assign(gBrowser.selectedBrowser.style,
                 {{minWidth: '{width}px', maxWidth: '{width}px', minHeight: '{height}px', maxHeight: '{height}px'}})"
        ));
    }

    fn set_theme(&mut self, theme: Theme) {
        let scheme = if theme == Theme::Light { "light" } else { "dark" };
        let forced = if theme == Theme::Forced { "active" } else { "none" };
        self.in_window(&format!(
            "gBrowser.selectedBrowser.browsingContext.prefersColorSchemeOverride = '{scheme}';
             gBrowser.selectedBrowser.browsingContext.forcedColorsOverride = '{forced}'"
        ));
    }

    fn eval(&mut self, expression: &str) -> Value {
        self.script(&format!("return ({expression})"))
    }

    fn press(&mut self, key: &str) {
        let names = ["Tab", "Enter", "End", "Home", "ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"];
        let codes =
            ["\u{e004}", "\u{e007}", "\u{e010}", "\u{e011}", "\u{e012}", "\u{e013}", "\u{e014}", "\u{e015}"];
        let key = names.iter().position(|&name| name == key).map_or(key, |at| codes[at]);
        let actions = ["keyDown", "keyUp"].map(|kind| json!({"type": kind, "value": key}));
        self.call(
            "WebDriver:PerformActions",
            json!({"actions": [{"type": "key", "id": "keys", "actions": actions}]}),
        );
    }

    fn click(&mut self, point: [f64; 2]) {
        self.drag("mouse", &[point]);
    }

    fn swipe(&mut self, [x, y]: [f64; 2], [across, down]: [f64; 2]) {
        self.drag("touch", &[0.0, 0.05, 0.5, 1.0].map(|part| [x + across * part, y + down * part]));
    }

    fn complaints(&mut self) -> Vec<Value> {
        let errors = self.in_window(
            "const messages = Services.console.getMessageArray();
             Services.console.reset();
             const ours = messages.filter((each) => each instanceof Ci.nsIScriptError && each.sourceName.startsWith('file:'));
             return ours.filter((each) => each.flags === Ci.nsIScriptError.errorFlag).map((each) => each.message)",
        );
        serde_json::from_value(errors).unwrap()
    }
}

impl Firefox {
    fn drag(&mut self, pointer: &str, path: &[[f64; 2]]) {
        let mut actions: Vec<_> =
            path.iter().map(|[x, y]| json!({"type": "pointerMove", "x": x, "y": y})).collect();
        actions.insert(1, json!({"type": "pointerDown", "button": 0}));
        actions.push(json!({"type": "pointerUp", "button": 0}));
        let source = json!({"type": "pointer", "id": pointer, "parameters": {"pointerType": pointer}, "actions": actions});
        self.call("WebDriver:PerformActions", json!({"actions": [source]}));
    }

    /// Runs a script in the browser's own window, around the page.
    fn in_window(&mut self, script: &str) -> Value {
        self.call("Marionette:SetContext", json!({"value": "chrome"}));
        let value = self.script(script);
        self.call("Marionette:SetContext", json!({"value": "content"}));
        value
    }

    fn script(&mut self, script: &str) -> Value {
        self.call("WebDriver:ExecuteScript", json!({"script": script, "args": []}))["value"].take()
    }

    /// A message is its length, a colon, and `[0, id, command, parameters]` or `[1, id, error, result]`.
    fn call(&mut self, command: &str, parameters: Value) -> Value {
        let message = json!([0, 0, command, parameters]).to_string();
        self.stream.get_mut().write_all(format!("{}:{message}", message.len()).as_bytes()).unwrap();
        let mut answer = self.receive();
        assert!(answer[2].is_null(), "{command}: {}", answer[2]);
        answer[3].take()
    }

    fn receive(&mut self) -> Value {
        let mut length = Vec::new();
        self.stream.read_until(b':', &mut length).expect("the browser hangs");
        let length =
            str::from_utf8(&length).unwrap().trim_end_matches(':').parse().expect("the browser has ended");
        serde_json::from_reader(self.stream.by_ref().take(length)).unwrap()
    }
}

impl Drop for Process {
    /// Firefox's helper processes end when it does.
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
