use std::io::{read_to_string, stdin};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Range {
    width: u32,
    start: u128,
    end: u128,
}

fn ones(count: u32) -> u128 {
    u128::MAX.checked_shr(128 - count).unwrap_or(0)
}

fn parse_address(text: &str) -> Option<(u32, u128)> {
    match text.parse().ok()? {
        IpAddr::V4(address) => Some((32, u32::from(address).into())),
        IpAddr::V6(address) => Some((128, address.into())),
    }
}

fn parse_entry(entry: &str) -> Option<Range> {
    if let Some((address, length)) = entry.split_once('/') {
        let (width, value) = parse_address(address)?;
        let mask = ones(width.checked_sub(length.parse().ok()?)?);
        return Some(Range {
            width,
            start: value & !mask,
            end: value | mask,
        });
    }
    let (first, last) = entry.split_once('-')?;
    match (parse_address(first)?, parse_address(last)?) {
        ((32, start), (32, end)) => Some(Range {
            width: 32,
            start,
            end,
        }),
        _ => None,
    }
}

fn merge(mut ranges: Vec<Range>) -> Vec<Range> {
    ranges.retain(|range| range.start <= range.end);
    ranges.sort();
    let mut merged: Vec<Range> = Vec::new();
    for range in ranges {
        match merged.last_mut() {
            Some(last)
                if last.width == range.width
                    && range.start <= last.end.saturating_add(1) =>
            {
                last.end = last.end.max(range.end);
            }
            _ => merged.push(range),
        }
    }
    merged
}

fn print_blocks(range: Range) {
    let mut start = range.start;
    loop {
        let mut host_bits = start.trailing_zeros().min(range.width);
        while start | ones(host_bits) > range.end {
            host_bits -= 1;
        }
        let address: IpAddr = match range.width {
            32 => Ipv4Addr::from(start as u32).into(),
            _ => Ipv6Addr::from(start).into(),
        };
        println!("{address}/{}", range.width - host_bits);
        let end = start | ones(host_bits);
        if end == range.end {
            break;
        }
        start = end + 1;
    }
}

fn main() {
    let mut ranges = Vec::new();
    for entry in read_to_string(stdin()).unwrap().split_whitespace() {
        match parse_entry(entry) {
            Some(range) => ranges.push(range),
            None => println!("skipped {entry}"),
        }
    }
    for range in merge(ranges) {
        print_blocks(range);
    }
}
