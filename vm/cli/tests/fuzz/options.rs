//! Random command lines, around a program that allocates and recurses.

use fastrand::Rng;

use crate::{Round, damage, fuzz};

const PROGRAM: &str = "
    public class Main {
        static int depth(int left) { return left == 0 ? 0 : 1 + depth(left - 1); }
        public static void main(String[] args) {
            Object[] kept = new Object[8];
            for (int i = 0; i < 60; i++) kept[i % 8] = new byte[i * i * 40 + depth(i)];
            System.gc();
        }
    }";

const NUMBERS: &str = "0 1 2 3 7 15 16 50 99 100 101 4095 65536 1k 64k 65k 200k 1m 2m 3m 5m 20m 64M 1g 3g 31g 32g \
    33g 1t 16777215t 2147483647 4294967295 4294967296 9223372036854775807 18446744073709551615 \
    18446744073709551616 -1 0x10 1.5 k é";
const SIZED: &str = "-Xms -Xmx -Xmn -Xss";
const COUNTED: &str = "--gc-every --gc-seed --encoding --report -cp";
const PLAIN: &str = "-ea -da -ea:Main -ea:... -Dkey=value -D -verbose:gc -verbose:class -Xloggc:log --explain \
    --verify-heap --enable-preview --trace -Xlog -Xlog:help -Xlog:disable -XX: -- -";
const LOG_PARTS: [&str; 4] = [
    "gc gc* all gc+age=trace gc*=debug,gc+heap=off class+load class+unload=info safepoint * gc+ =",
    "stdout stderr file=log log file=\"log\" file=log%p%t file= \"",
    "none uptime,level,tags time,utctime,pid,tid,hostname uptimenanos,timemillis ,",
    "filecount=0 filecount=2,filesize=1 filesize=1k filecount=18446744073709551615 filesize=",
];

#[test]
fn random_options() {
    let listing = Round::new(0).demi(&["-XX:+PrintFlagsFinal"]).unwrap().stdout;
    let flags = listing.lines().skip(1).filter_map(|line| line.trim().split_once(' '));
    let flags = Vec::from_iter(flags.map(|(ty, rest)| (ty, rest.split(' ').next().unwrap())));
    let classes = Round::new(0).compile(PROGRAM).unwrap();
    fuzz(150, "ran", |round| {
        classes.iter().for_each(|(name, bytes)| round.write(name, bytes));
        let options = (0..round.random.u8(1..6)).map(|_| option(&flags, &mut round.random));
        let line = Vec::from_iter(options).join(" ") + " Main";
        let outcome = round.demi(&Vec::from_iter(line.split(' ')))?;
        match outcome.status.success() {
            true => Ok("ran"),
            false if outcome.stderr.is_empty() && outcome.stdout.is_empty() => {
                Err(format!("{line}: no reason"))
            }
            false => Ok("refused"),
        }
    });
}

fn option(flags: &[(&str, &str)], random: &mut Rng) -> String {
    let number = word(NUMBERS, random);
    let option = match (random.u8(..12), random.choice(flags).unwrap()) {
        (0..3, _) => format!("{}{number}", word(SIZED, random)),
        (3, _) => format!("{} {number}", word(COUNTED, random)),
        (4, _) => word(PLAIN, random).into(),
        (5, _) => {
            let parts = LOG_PARTS[..random.usize(1..=4)].iter().map(|part| word(part, random));
            format!("-Xlog:{}", Vec::from_iter(parts).join(":"))
        }
        (_, ("bool", name)) => format!("-XX:{}{name}", word("+ + -", random)),
        (_, (_, name)) => format!("-XX:{name}={number}"),
    };
    let mut bytes = option.into_bytes();
    if random.u8(..10) == 0 {
        damage(&mut bytes, random);
    }
    // Without a slash, no option names a file outside the round's folder.
    String::from_utf8_lossy(&bytes).replace(['/', '\0'], "")
}

fn word(words: &'static str, random: &mut Rng) -> &'static str {
    random.choice(Vec::from_iter(words.split(' '))).unwrap()
}
