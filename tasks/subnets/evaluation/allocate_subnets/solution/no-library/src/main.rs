use std::fmt;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Net {
    width: u32,
    start: u128,
    length: u32,
}

impl Net {
    fn parse(text: &str) -> Option<Net> {
        let (address, length) = text.split_once('/')?;
        let (width, start) = match address.parse().ok()? {
            IpAddr::V4(address) => (32, u32::from(address).into()),
            IpAddr::V6(address) => (128, address.into()),
        };
        let mut net = Net {
            width,
            start,
            length: length.parse().ok()?,
        };
        net.start &= !net.host_mask();
        Some(net)
    }

    fn host_mask(self) -> u128 {
        u128::MAX
            .checked_shr(128 - self.width + self.length)
            .unwrap_or(0)
    }

    fn end(self) -> u128 {
        self.start | self.host_mask()
    }

    fn overlaps(self, other: Net) -> bool {
        self.width == other.width
            && self.start <= other.end()
            && other.start <= self.end()
    }
}

impl fmt::Display for Net {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let address: IpAddr = match self.width {
            32 => Ipv4Addr::from(self.start as u32).into(),
            _ => Ipv6Addr::from(self.start).into(),
        };
        write!(f, "{address}/{}", self.length)
    }
}

fn first_free(pool: Net, length: u32, used: &[Net]) -> Option<Net> {
    if length < pool.length || length > pool.width {
        return None;
    }
    let mut net = Net { length, ..pool };
    while used.iter().any(|other| other.overlaps(net)) {
        if net.end() == pool.end() {
            return None;
        }
        net.start = net.end() + 1;
    }
    Some(net)
}

fn aggregate(mut nets: Vec<Net>) -> Vec<Net> {
    nets.sort();
    let mut merged: Vec<Net> = Vec::new();
    for mut net in nets {
        if merged.last().is_some_and(|last| last.overlaps(net)) {
            continue;
        }
        while let Some(&last) = merged.last() {
            if last.length != net.length
                || last.start ^ net.start != net.host_mask() + 1
            {
                break;
            }
            merged.pop();
            net = Net {
                length: last.length - 1,
                ..last
            };
        }
        merged.push(net);
    }
    merged
}

fn main() {
    let pool = Net::parse(&std::env::args().nth(1).unwrap()).unwrap();
    let mut used = Vec::new();
    for line in std::io::stdin().lines().map_while(Result::ok) {
        let (name, value) = line.split_once(' ').unwrap();
        let Ok(length) = value.parse() else {
            used.extend(Net::parse(value));
            continue;
        };
        match first_free(pool, length, &used) {
            Some(net) => {
                println!("{name} {net}");
                used.push(net);
            }
            None => println!("{name} no space"),
        }
    }
    used.retain(|net| net.overlaps(pool));
    for net in aggregate(used) {
        println!("in use: {net}");
    }
}
