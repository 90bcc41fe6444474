use ipnet::{IpNet, Ipv4Subnets};
use std::io::{read_to_string, stdin};

fn blocks(entry: &str) -> Option<Vec<IpNet>> {
    if let Ok(net) = entry.parse() {
        return Some(vec![net]);
    }
    let (first, last) = entry.split_once('-')?;
    let range = Ipv4Subnets::new(first.parse().ok()?, last.parse().ok()?, 0);
    Some(range.map(IpNet::V4).collect())
}

fn main() {
    let mut nets = Vec::new();
    for entry in read_to_string(stdin()).unwrap().split_whitespace() {
        match blocks(entry) {
            Some(found) => nets.extend(found),
            None => println!("skipped {entry}"),
        }
    }
    for net in IpNet::aggregate(&nets) {
        println!("{net}");
    }
}
