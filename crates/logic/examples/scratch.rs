//! Scratch tool, never merged. `reglib FILE [NAME...]`; `mine NAME... < puzzles`; `solve < puzzles`.
#![allow(clippy::unwrap_used)]
use ninefold_logic::*;
use std::{collections::BTreeMap, time::Instant};
fn main() {
    let a: Vec<String> = std::env::args().skip(1).collect();
    let (u, no) = (Uniqueness::Known, &|| false);
    let lines = || {
        std::io::stdin()
            .lines()
            .map(|l| l.unwrap())
            .filter_map(|l| l.split_whitespace().next()?.parse::<Position>().ok())
    };
    if a[0] == "reglib" {
        let mut stats: BTreeMap<&str, (u32, u32, f64)> = BTreeMap::new();
        for l in std::fs::read_to_string(&a[1]).unwrap().lines().filter(|l| l.starts_with(':')) {
            let f: Vec<&str> = l.split(':').collect();
            let t = Technique::find(f[1]).unwrap();
            if a.len() > 2 && !a[2..].iter().any(|n| t.name().contains(n.as_str())) {
                continue;
            }
            let p: Position = format!("{} {}", f[3], f[4]).parse().unwrap();
            let s = Instant::now();
            let steps = all_steps(&p, t, u, no).unwrap();
            let e = stats.entry(t.name()).or_default();
            e.2 = e.2.max(s.elapsed().as_secs_f64() * 1e3);
            let bad = steps.iter().find_map(|s| check(&p, s, u).err());
            let cs = |x: &str| {
                x.split_whitespace()
                    .map(|c| Candidate::from_symbols(p.size(), c).unwrap())
                    .collect::<Vec<_>>()
            };
            let elim = |c: &Candidate| {
                steps.iter().any(|s| {
                    s.eliminations.contains(c)
                        || s.placements.iter().any(|q| q.cell == c.cell && q.digit != c.digit)
                })
            };
            let ok = if f[1] == "0606-x" {
                !cs(f[5]).iter().any(elim)
            } else if f[1].ends_with("-x") {
                steps.is_empty()
            } else {
                cs(f[5]).iter().all(elim)
                    && cs(f[6]).iter().all(|c| steps.iter().any(|s| s.placements.contains(c)))
            };
            e.1 += 1;
            if ok && bad.is_none() {
                e.0 += 1
            } else if e.1 - e.0 <= 2 {
                println!("FAIL {bad:?} {l}")
            }
        }
        for (n, s) in stats {
            println!("{n} {}/{} worst {:.2} ms", s.0, s.1, s.2)
        }
    } else {
        let mut want: Vec<Technique> = a[1..].iter().map(|n| Technique::find(n).unwrap()).collect();
        let (mut used, mut stuck) = (BTreeMap::<Technique, (u32, f64)>::new(), 0);
        for mut p in lines() {
            let start = Instant::now();
            loop {
                let s = Instant::now();
                let step = next_step(&p, u, no).unwrap();
                let ms = s.elapsed().as_secs_f64() * 1e3;
                if step.as_ref().is_none_or(|s| {
                    s.technique > Technique::NakedSingle
                        || want.iter().any(|&t| t <= Technique::NakedSingle)
                }) {
                    want.retain(|&t| {
                        all_steps(&p, t, u, no)
                            .unwrap()
                            .first()
                            .map(|s| {
                                check(&p, s, u).unwrap();
                                let w = |c: &Candidate| {
                                    let (r, k) = p.size().row_and_column(c.cell);
                                    format!("r{}c{}", r + 1, k + 1)
                                };
                                let c: Vec<String> = s
                                    .placements
                                    .iter()
                                    .map(|c| format!("{}={}", w(c), c.digit))
                                    .chain(
                                        s.eliminations
                                            .iter()
                                            .map(|c| format!("{}-{}", w(c), c.digit)),
                                    )
                                    .collect();
                                println!("{} | {} | {p}", t.name(), c.join(" "));
                            })
                            .is_none()
                    });
                }
                let Some(step) = step else { break };
                if let Err(e) = check(&p, &step, u) {
                    panic!("{e:?} {p}\n{step:?}")
                }
                let e = used.entry(step.technique).or_default();
                *e = (e.0 + 1, e.1.max(ms));
                p.apply(&step);
            }
            stuck += u32::from(!p.digits().is_solved());
            if start.elapsed().as_secs() >= 2 {
                eprintln!("{:?} {}", start.elapsed(), p.givens())
            }
            if a[0] == "mine" && want.is_empty() {
                return;
            }
        }
        if a[0] == "solve" {
            for (t, s) in used {
                println!("{} x{} worst {:.1} ms", t.name(), s.0, s.1)
            }
            println!("stuck {stuck}")
        } else {
            eprintln!("not found {want:?}")
        }
    }
}
