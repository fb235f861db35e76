//! Drives headless Chromium through its DevTools pipe, which needs no driver and no port.

use super::{Driver, PATIENCE, Screen, Theme};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

/// The disabled features each start processes that no test needs.
const FLAGS: &str = "--headless --remote-debugging-pipe --disable-gpu --disable-quic --no-first-run \
    --disable-background-networking --disable-component-update --disable-sync --disable-extensions \
    --disable-features=BackForwardCache,SpareRendererForSitePerProcess,WebUIOmniboxPopup,WebUIOmniboxAimPopup";

struct Chromium {
    child: Child,
    messages: Receiver<Value>,
    session: Option<Value>,
    calls: u64,
    /// Exceptions, console output, and requests for anything but the page.
    complaints: Vec<Value>,
}

pub(super) fn start(program: &Path, profile: &Path) -> Box<dyn Driver> {
    // Chromium talks on descriptors 3 and 4, and will not start its sandbox as root.
    let script = r#"[ "$(id -u)" = 0 ] && set -- "$@" --no-sandbox; exec "$@" 3<&0 4>&1 >/dev/null 2>&1"#;
    let mut shell = Command::new("sh");
    shell.args(["-c", script, "sh"]).arg(program).args(FLAGS.split(' '));
    shell.arg(format!("--user-data-dir={}", profile.display()));
    let mut child = shell.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (pipe, (sender, messages)) = (BufReader::new(child.stdout.take().unwrap()), mpsc::channel());
    std::thread::spawn(move || {
        pipe.split(0)
            .map_while(Result::ok)
            .try_for_each(|text| sender.send(serde_json::from_slice(&text).unwrap()))
    });
    let mut browser = Chromium { child, messages, session: None, calls: 0, complaints: Vec::new() };
    let tab = browser.call("Target.createTarget", json!({"url": "about:blank"}));
    let attached =
        browser.call("Target.attachToTarget", json!({"targetId": tab["targetId"], "flatten": true}));
    browser.session = Some(attached["sessionId"].clone());
    for domain in ["Page", "Runtime", "Log", "Network"] {
        browser.call(&format!("{domain}.enable"), json!({}));
    }
    Box::new(browser)
}

impl Driver for Chromium {
    fn navigate(&mut self, url: &str) {
        self.send("Page.navigate", json!({"url": url}));
        while self.receive()["method"] != "Page.loadEventFired" {}
    }

    fn resize(&mut self, (width, height): Screen) {
        let mobile = width.min(height) < 500;
        let screen = json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": mobile});
        self.call("Emulation.setDeviceMetricsOverride", screen);
    }

    fn set_theme(&mut self, theme: Theme) {
        let features = json!([
            {"name": "prefers-color-scheme", "value": if theme == Theme::Light { "light" } else { "dark" }},
            {"name": "forced-colors", "value": if theme == Theme::Forced { "active" } else { "none" }},
        ]);
        self.call("Emulation.setEmulatedMedia", json!({"features": features}));
    }

    fn eval(&mut self, expression: &str) -> Value {
        let params = json!({"expression": expression, "returnByValue": true, "awaitPromise": true});
        let mut answer = self.call("Runtime.evaluate", params);
        assert!(answer["exceptionDetails"].is_null(), "{answer}");
        answer["result"]["value"].take()
    }

    fn press(&mut self, key: &str) {
        // The browser's own handling of a key goes by its code and its text.
        let (code, text) = match key {
            "Tab" => (9, ""),
            "Enter" => (13, "\r"),
            " " => (32, " "),
            "ArrowRight" => (39, ""),
            "ArrowDown" => (40, ""),
            _ => (0, ""),
        };
        for (kind, text) in [("keyDown", text), ("keyUp", "")] {
            let event = json!({"type": kind, "key": key, "windowsVirtualKeyCode": code, "text": text});
            self.call("Input.dispatchKeyEvent", event);
        }
    }

    fn click(&mut self, [x, y]: [f64; 2]) {
        for (kind, buttons) in [("mousePressed", 1), ("mouseReleased", 0)] {
            let event =
                json!({"type": kind, "x": x, "y": y, "button": "left", "buttons": buttons, "clickCount": 1});
            self.call("Input.dispatchMouseEvent", event);
        }
    }

    fn swipe(&mut self, [x, y]: [f64; 2], [across, down]: [f64; 2]) {
        let finger = |part: f64| json!([{"x": x + across * part, "y": y + down * part}]);
        let moves = [0.05, 0.25, 0.5, 1.0, 1.0].map(|part| ("touchMove", finger(part)));
        for (kind, points) in
            [("touchStart", finger(0.0))].into_iter().chain(moves).chain([("touchEnd", json!([]))])
        {
            self.call("Input.dispatchTouchEvent", json!({"type": kind, "touchPoints": points}));
        }
    }

    fn complaints(&mut self) -> Vec<Value> {
        self.eval("0");
        std::mem::take(&mut self.complaints)
    }
}

impl Chromium {
    fn call(&mut self, method: &str, params: Value) -> Value {
        self.send(method, params);
        loop {
            let mut message = self.receive();
            if message["id"] == self.calls {
                assert!(message["error"].is_null(), "{method}: {message}");
                return message["result"].take();
            }
        }
    }

    fn send(&mut self, method: &str, params: Value) {
        self.calls += 1;
        let mut message = json!({"id": self.calls, "method": method, "params": params});
        if let Some(session) = &self.session {
            message["sessionId"] = session.clone();
        }
        let pipe = self.child.stdin.as_mut().unwrap();
        pipe.write_all(format!("{message}\0").as_bytes()).expect("the browser has ended");
    }

    fn receive(&mut self) -> Value {
        let message = self.messages.recv_timeout(PATIENCE).expect("the browser has ended or hangs");
        let complains = match message["method"].as_str() {
            Some("Runtime.exceptionThrown" | "Runtime.consoleAPICalled" | "Log.entryAdded") => true,
            Some("Network.requestWillBeSent") => {
                let url = message["params"]["request"]["url"].as_str().unwrap_or_default();
                message["params"]["type"] != "Document" && !url.starts_with("data:")
            }
            _ => false,
        };
        self.complaints.extend(complains.then(|| message.clone()));
        message
    }
}

impl Drop for Chromium {
    /// Chromium ends when its pipe closes, and takes its helper processes along.
    fn drop(&mut self) {
        drop(self.child.stdin.take());
        while self.messages.recv_timeout(Duration::from_secs(10)).is_ok() {}
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
