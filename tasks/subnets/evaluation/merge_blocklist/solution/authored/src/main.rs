use netspan::{Error, IpSet, Span};
use std::io::{read_to_string, stdin};

fn main() {
    let mut set = IpSet::default();
    for entry in read_to_string(stdin()).unwrap().split_whitespace() {
        let range = entry.contains('-') && !entry.contains(':');
        match entry.parse::<Span>() {
            Ok(span) if range || entry.contains('/') => set.insert(span),
            Err(Error::Order) if range => {}
            _ => println!("skipped {entry}"),
        }
    }
    for net in set.nets() {
        println!("{net}");
    }
}
