use crate::Home;

#[test]
fn help_snapshot() {
    let home = Home::new();
    for language in ["en", "ru"] {
        let help = [
            "", "play", "resume", "replay", "show", "score", "convert", "games", "review", "gtp",
            "match",
        ]
        .map(|command| home.run(&format!("--lang {language} {command} --help"), "").output);
        insta::assert_snapshot!(format!("help-{language}"), help.join("\n----\n"));
    }
}

#[test]
fn the_manual_page_and_the_completions_cover_every_command_and_flag() {
    let home = Home::new();
    let page = home.run("manual --lang ru", "").output.replace("\\-", "-");
    assert!(page.contains(".SH КОМАНДЫ") && !page.contains('\x1b'), "{page}");
    let scripts = ["bash", "zsh", "fish", "powershell"]
        .map(|shell| home.run(&format!("completions {shell}"), "").output);
    for command in ["play", "learn", "convert", "match"] {
        let help = home.run(&format!("{command} --help"), "").output;
        let flags =
            help.lines().filter_map(|line| line.strip_prefix("      --")?.split(' ').next());
        for word in flags.chain([command]) {
            assert!(scripts.iter().chain([&page]).all(|text| text.contains(word)), "{word}");
        }
    }
}

#[test]
fn wrong_usage_snapshot() {
    let home = Home::new();
    home.run("play --ui plain --white human --record g.weiqi", "e5");
    let mistakes = [
        "play --size 26",
        "play --size 1x9",
        "play --size",
        "play --size 9 --size 13",
        "play --komi 200",
        "play --komi 6.25",
        "play --komi lots",
        "play --handicap 10",
        "play --handicap -1",
        "play --size 7 --handicap 5",
        "play --size 3 --handicap 9 --free-handicap",
        "play --rules tibetan",
        "play --white level6",
        "play --ui web",
        "play --sise 9",
        "plya",
        "show",
        "show g.weiqi --move 2",
        "show g.weiqi --move -1",
        "--lang de",
        "play --lang ru --size 26",
        "play --lang ru --komi 0.3",
    ];
    let complaints = mistakes.map(|arguments| {
        let ran = home.run(arguments, "");
        assert_eq!((ran.status, ran.output.as_str()), (2, ""), "{arguments}");
        format!("$ weiqi {arguments}\n{}", ran.errors)
    });
    insta::assert_snapshot!(complaints.concat());
    assert!(!home.0.path().join("home/games").exists(), "a refused game left a recording");
}
