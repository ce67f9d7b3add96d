use go_network::{Network, NetworkError};

use crate::sample::{Numbers, pack, towering, transformer, unpacked};

fn refusal(bytes: &[u8]) -> NetworkError {
    Network::read(bytes).unwrap_err()
}

fn changed(from: &str, to: &str) -> String {
    let text = String::from_utf8(unpacked(15, Numbers::Text)).unwrap().replace('\n', " ");
    assert!(text.contains(from), "{from}");
    refusal(&pack(text.replacen(from, to, 1).as_bytes())).to_string()
}

#[test]
fn a_file_cut_anywhere_says_so() {
    for whole in [unpacked(15, Numbers::Binary), transformer(Numbers::Binary)].map(|it| pack(&it)) {
        for len in (500..whole.len()).step_by(997).chain([whole.len() - 1]) {
            assert!(matches!(refusal(&whole[..len]), NetworkError::CutShort), "{len}");
        }
    }
}

#[test]
fn other_files_are_not_networks() {
    let game = b"(;FF[4] SZ[9];B[ee])";
    for bytes in [&[][..], game, &pack(game), &pack(&[0; 999]), &unpacked(8, Numbers::Text)] {
        assert!(matches!(refusal(bytes), NetworkError::NotANetwork), "{bytes:?}");
    }
}

#[test]
fn snapshot_of_refusals() {
    let refusals = [
        changed("sample 15", "sample 18"),
        changed("sample 15", "sample 5"),
        refusal(&pack(&towering())).to_string(),
        changed("3 3 20 12", "3 3 20 99999999999"),
        changed("3 3 20 12", "3 3 21 12"),
        changed("3 3 20 12", "3 3 20 0"),
        changed("3 3 20 12", "3 1 20 12"),
        changed("3 3 20 12 1 1", "3 3 20 12 2 2"),
        changed("150.0 0", "150.0 1"),
        changed("150.0 0 0 0", "150.0 0 0 1"),
        changed("30.0", "NaN"),
        changed(" 0.001 1 1", " -5 1 1"),
        changed("ordinary_block", "transformer_block"),
        changed("gpool_block", "nested_bottleneck_block"),
        changed("ACTIVATION_MISH", "ACTIVATION_NEW"),
    ];
    insta::assert_snapshot!(refusals.join("\n"));
}

#[test]
fn a_changed_byte_is_noticed() {
    let whole = pack(&unpacked(8, Numbers::Binary));
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..100 {
        let mut bytes = whole.clone();
        bytes[rng.usize(10..whole.len())] ^= rng.u8(1..);
        assert!(Network::read(&bytes[..]).is_err());
    }
}

#[test]
fn a_transformer_whose_heads_do_not_fit_is_refused() {
    let text = String::from_utf8(transformer(Numbers::Text)).unwrap().replace('\n', " ");
    for (sound, damaged) in [
        ("4 2 8 6", "4 3 8 6"),
        ("4 2 8 6", "4 2 7 6"),
        ("4 2 8 6", "65535 65535 65535 6"),
        ("base 100.0", "base -1"),
        ("speeds 2 4 2", "speeds 1 4 2"),
        ("20 30 1", "20 30 0"),
    ] {
        assert!(text.contains(sound), "{sound}");
        assert!(
            Network::read(&pack(text.replacen(sound, damaged, 1).as_bytes())[..]).is_err(),
            "{damaged}"
        );
    }
}
