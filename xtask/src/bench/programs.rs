//! The three tables that time the programs.

use super::measure::{Contender, Run, medians};
use super::workloads::{BESIDE_PEERS, BY_SIZE, ON_TWO_THREADS, Workload};
use super::{Args, print_header};
use crate::Result;

pub fn beside_peers(args: &Args) -> Result<()> {
    print_header(&["workload", "seconds", "MiB", "nodes", "fastest peer", "its seconds", "ratio"]);
    for workload in chosen(BESIDE_PEERS, args) {
        let (names, mut contenders): (Vec<_>, Vec<_>) = args.peers.on(workload).into_iter().unzip();
        contenders.insert(0, ours(workload, 1));
        let runs = medians(&contenders, args.runs)?;
        let peers = names.iter().zip(&runs[1..]);
        let peer = match peers.min_by(|one, other| one.1.seconds.total_cmp(&other.1.seconds)) {
            Some((name, peer)) => {
                format!("{name} | {:.2} | {:.1}×", peer.seconds, peer.seconds / runs[0].seconds)
            }
            None => "- | - | -".into(),
        };
        println!("| {} | {} | {peer} |", workload.name(), figures(&runs[0]));
    }
    Ok(())
}

pub fn on_two_threads(args: &Args) -> Result<()> {
    print_header(&["workload", "seconds, 1 thread", "2 threads", "speed-up"]);
    for workload in chosen(ON_TWO_THREADS, args) {
        let runs = medians(&[ours(workload, 1), ours(workload, 2)], args.runs)?;
        let (one, two) = (runs[0].seconds, runs[1].seconds);
        println!("| {} | {one:.3} | {two:.3} | {:.2}× |", workload.name(), one / two);
    }
    Ok(())
}

pub fn by_size(args: &Args) -> Result<()> {
    print_header(&["workload", "seconds", "MiB", "nodes"]);
    for workload in chosen(BY_SIZE, args) {
        let runs = medians(&[ours(workload, 1)], args.runs)?;
        println!("| {} | {} |", workload.name(), figures(&runs[0]));
    }
    Ok(())
}

fn chosen(workloads: &[Workload], args: &Args) -> impl Iterator<Item = Workload> {
    let wanted = args.only.replace('x', "×");
    workloads
        .iter()
        .copied()
        .filter(move |workload| workload.name().replace('x', "×").contains(&wanted))
}

fn ours(workload: Workload, threads: u32) -> Contender<'static> {
    Box::new(move || workload.run(threads))
}

fn figures(run: &Run) -> String {
    let nodes = run.nodes.map_or("-".into(), |nodes| nodes.to_string());
    format!("{:.3} | {} | {nodes}", run.seconds, run.peak_bytes.div_ceil(1 << 20))
}
