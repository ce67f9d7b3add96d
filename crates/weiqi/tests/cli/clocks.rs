//! Clocks and settings through the real binary. How time passes is tested in `go-session`.

use super::Home;

#[test]
fn a_bad_clock_shows_the_four_forms() {
    let ran = Home::new().run("play --clock 10", "");
    assert!(
        ran.status == 2
            && ["10m (", "5m+10s", "10m+3x30s", "10m+25/5m"]
                .iter()
                .all(|it| ran.errors.contains(it)),
        "{}",
        ran.errors
    );
}

#[test]
fn times_are_recorded_go_into_sgf_and_come_back() {
    for (clock, header, left) in [
        ("1h", "TM[3600]", "B[ee]BL[3"),
        ("1h+1h", "TM[3600]OT[3600 fischer]", "B[ee]BL[7"),
        ("0s+3x1h", "TM[0]OT[3x3600 byo-yomi]", "B[ee]BL[3600]OB[3]"),
        ("0s+25/1h", "TM[0]OT[25/3600 Canadian]", "OW[24]"),
    ] {
        let home = Home::new();
        home.run(
            &format!("play --ui plain --white human --clock {clock} --record a.weiqi"),
            "e5,d5",
        );
        assert!(home.run("resume a.weiqi --ui plain", "time").output.contains("Time left: Black "));
        for step in ["a.weiqi a.sgf", "a.sgf b.weiqi", "b.weiqi b.sgf"] {
            assert_eq!(home.run(&format!("convert {step}"), "").errors, "");
        }
        let sgf = String::from_utf8(home.read("a.sgf")).unwrap();
        assert!(sgf.contains(header) && sgf.contains(left), "{sgf}");
        assert_eq!(
            (home.read("a.sgf"), home.read("a.weiqi").len()),
            (home.read("b.sgf"), home.read("b.weiqi").len())
        );
        home.run("resume a.weiqi --ui plain", "pause,c5").says("3 B C5");
    }
}

#[cfg(unix)]
#[test]
fn an_engine_that_never_moves_loses_on_time() {
    let home = Home::new();
    home.write("slow.sh", "while read word rest; do [ $word = genmove ] || printf '=\\n\\n'; done");
    let mut command = home.command("play --ui plain --clock 1s --record a.weiqi --black");
    let ran = super::finish(command.arg("gtp:sh slow.sh"), "");
    assert_eq!((ran.status, &home.show("a.weiqi")["result"]), (0, &"W+T".into()));
}

#[test]
fn the_settings_give_the_language_and_the_name_and_a_bad_line_is_named() {
    let home = Home::new();
    std::fs::create_dir(home.0.path().join("home")).unwrap();
    home.write("home/settings.conf", "language = ru\nname = Аня\ntheme = pink\n");
    let ran = home.run("play --ui plain", "");
    assert!(
        ran.output.contains("Чёрные: Аня")
            && ran.errors.contains("settings.conf: строка 3: у theme"),
        "{}",
        ran.errors
    );
    assert!(home.run("play --ui plain --lang en", "").output.contains("Black: Аня"));
}
