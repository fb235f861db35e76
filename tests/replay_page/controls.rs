//! The controls and the look that the pages share, tried on the contest's.

use crate::browser::{Browser, LANDSCAPE, LAPTOP, PHONE, Test, Theme};
use crate::contest::played;
use crate::texts;
use std::collections::BTreeSet;

pub const TESTS: &[Test] = &[
    ("controls::every_control_steps", every_control_steps),
    ("controls::space_does_one_thing", space_does_one_thing),
    ("controls::only_a_sideways_swipe_drags_the_chart", only_a_sideways_swipe_drags_the_chart),
    ("controls::each_face_is_a_picture_of_its_own", each_face_is_a_picture_of_its_own),
    ("controls::tiles_keep_their_faces_in_every_theme", tiles_keep_their_faces_in_every_theme),
];

pub fn step(browser: &mut Browser) -> usize {
    texts(browser, "#count b")[0].parse().unwrap()
}

fn is_playing(browser: &mut Browser) -> bool {
    !texts(browser, "#play[aria-pressed=true]").is_empty()
}

fn every_control_steps(browser: &mut Browser) {
    let (log, page) = played(1, "contest", 3);
    let lines: Vec<_> = log.lines().skip(51).filter(|line| !line.ends_with("WIN")).collect();
    let last = lines.len() - 1;
    let claims: Vec<_> =
        (0..last).filter(|&at| lines[at].contains("PONG") || lines[at].contains("CHOW")).collect();
    browser.open(&page, "#7", LAPTOP);
    assert_eq!(step(browser), 7);
    for (key, expected) in [
        ("ArrowLeft", 6),
        ("End", last),
        ("ArrowRight", last),
        ("ArrowUp", claims[claims.len() - 1]),
        ("Home", 0),
        ("ArrowLeft", 0),
        ("ArrowDown", claims[0]),
    ] {
        browser.press(key);
        assert_eq!(step(browser), expected, "{key}");
    }
    for screen in [LAPTOP, PHONE, LANDSCAPE] {
        browser.resize(screen);
        for (button, expected) in
            [("#last", last), ("#previous", last - 1), ("#first", 0), ("#next", 1), ("#result", last)]
        {
            browser.click(button, 0.5);
            assert_eq!(step(browser), expected, "{button} at {screen:?}");
        }
        for (control, across) in [("#slider", 0.5), ("#chart", 0.25)] {
            browser.click(control, across);
            assert!((step(browser) as f64 / last as f64 - across).abs() < 0.03, "{control} at {screen:?}");
        }
    }
    let before = step(browser);
    browser.wait_until(&format!("location.hash === '#{before}'"));
    browser.press(" ");
    browser.wait_until(&format!("document.getElementById('slider').value > {before}"));
    browser.click("#play", 0.5);
    assert!(step(browser) > before && !is_playing(browser));
}

fn space_does_one_thing(browser: &mut Browser) {
    browser.open(&played(1, "contest", 3).1, "", LAPTOP);
    // The result, the slider and three buttons come before Next.
    (0..6).for_each(|_| browser.press("Tab"));
    browser.press(" ");
    assert_eq!((step(browser), is_playing(browser)), (1, false));

    // Play steps by itself, so only a click on Next tells whether Space stepped too.
    browser.eval(
        "void document.getElementById('next').addEventListener('click', () => document.title = 'clicked')",
    );
    browser.click("#play", 0.5);
    assert!(is_playing(browser));
    browser.press(" ");
    assert!(!is_playing(browser));
    assert_ne!(browser.eval("document.title"), "clicked");
}

fn only_a_sideways_swipe_drags_the_chart(browser: &mut Browser) {
    browser.open(&played(1, "contest", 3).1, "#5", PHONE);
    browser.swipe("#chart", [3.0, 80.0]);
    assert_eq!(step(browser), 5);
    assert_eq!(
        browser.eval("getComputedStyle(document.getElementById('chart')).touchAction"),
        "pan-y pinch-zoom"
    );
    // The page may still be gliding from that swipe, and a touch would then only stop it.
    browser.open(&played(1, "contest", 3).1, "#5", PHONE);
    browser.swipe("#chart", [100.0, 3.0]);
    browser.wait_until("Number(document.querySelector('#count b').textContent) > 80");
}

fn tiles_keep_their_faces_in_every_theme(browser: &mut Browser) {
    browser.open(&played(1, "contest", 3).1, "#40", PHONE);
    let paint = "[...document.querySelectorAll('.tile')].map((tile) => {
        const { backgroundImage, backgroundColor } = getComputedStyle(tile);
        return [backgroundImage, backgroundColor, getComputedStyle(tile, '::before').backgroundImage.length];
    })";
    let looks = [Theme::Dark, Theme::Light, Theme::Forced].map(|theme| {
        browser.set_theme(theme);
        let (light, forced) = (theme == Theme::Light, theme == Theme::Forced);
        browser.wait_until(&format!(
            "window.matchMedia('(prefers-color-scheme: light)').matches === {light}
                 && window.matchMedia('(forced-colors: active)').matches === {forced}"
        ));
        (browser.eval(paint), browser.eval("getComputedStyle(document.body).backgroundColor"))
    });
    assert!(looks[0].0 == looks[1].0 && looks[0].0 == looks[2].0);
    assert_ne!(looks[0].1, looks[1].1);
}

fn each_face_is_a_picture_of_its_own(browser: &mut Browser) {
    browser.open(&played(1, "contest", 3).1, "", PHONE);
    // For each face: how many pixels it paints, how many of those are red, and its picture.
    let inks = browser.eval(
        r#"Promise.all([...Array(37).keys()].map((kind) => `t${kind}`).concat('back', 'r4', 'r13', 'r22').map(async (face) => {
            const tile = document.body.appendChild(Object.assign(document.createElement('i'), {className: `tile ${face}`}));
            const image = Object.assign(new Image(), {src: getComputedStyle(tile, '::before').backgroundImage.slice(5, -2)});
            await image.decode();
            const canvas = document.createElement('canvas').getContext('2d');
            canvas.drawImage(image, 0, 0, 60, 80);
            const pixels = [...new Uint32Array(canvas.getImageData(0, 0, 60, 80).data.buffer)].filter((pixel) => pixel);
            return [pixels.length, pixels.filter((pixel) => (pixel & 255) > 2 * ((pixel >> 8) & 255)).length, canvas.canvas.toDataURL()];
        }))"#,
    );
    let inks: Vec<(u32, u32, String)> = serde_json::from_value(inks).unwrap();
    assert_eq!(inks.iter().map(|(.., picture)| picture).collect::<BTreeSet<_>>().len(), 41);
    assert!(inks.iter().all(|&(painted, ..)| painted > 100));
    for (plain, red) in [(4, 38), (13, 39), (22, 40)] {
        assert!(2 * inks[red].1 > 3 * inks[plain].1, "face {red}");
    }
}
