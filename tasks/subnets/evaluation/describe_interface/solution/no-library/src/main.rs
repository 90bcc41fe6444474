use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

struct Net {
    width: u32,
    value: u128,
    length: u32,
}

impl Net {
    fn wildcard(&self) -> u128 {
        u128::MAX
            .checked_shr(128 - self.width + self.length)
            .unwrap_or(0)
    }

    fn first(&self) -> u128 {
        self.value & !self.wildcard()
    }

    fn last(&self) -> u128 {
        self.value | self.wildcard()
    }

    fn address(&self, value: u128) -> IpAddr {
        match self.width {
            32 => Ipv4Addr::from(value as u32).into(),
            _ => Ipv6Addr::from(value).into(),
        }
    }

    fn cidr(&self) -> String {
        format!("{}/{}", self.address(self.first()), self.length)
    }
}

fn parse_address(text: &str) -> Option<(u32, u128)> {
    match text.parse().ok()? {
        IpAddr::V4(address) => Some((32, u32::from(address).into())),
        IpAddr::V6(address) => Some((128, address.into())),
    }
}

fn mask_length(text: &str, width: u32) -> Option<u32> {
    let (mask_width, mask) = parse_address(text)?;
    let length = (mask << (128 - mask_width)).leading_ones();
    (mask_width == width && length == mask.count_ones()).then_some(length)
}

fn parse(line: &str) -> Option<Net> {
    let (address, suffix) = line.split_once(['/', ' '])?;
    let (width, value) = parse_address(address)?;
    let length = if line.contains('/') {
        suffix.parse().ok()?
    } else {
        mask_length(suffix, width)?
    };
    (length <= width).then_some(Net {
        width,
        value,
        length,
    })
}

fn main() {
    for line in std::io::stdin().lines().map_while(Result::ok) {
        let Some(net) = parse(&line) else {
            println!("invalid: {line}");
            continue;
        };
        let reserved = u128::from(net.width == 32 && net.length < 31);
        println!("network {}", net.cidr());
        println!("  netmask {}", net.address(!net.wildcard()));
        println!("  wildcard {}", net.address(net.wildcard()));
        println!("  first host {}", net.address(net.first() + reserved));
        println!("  last host {}", net.address(net.last() - reserved));
        if net.length > 0 {
            let parent = Net {
                length: net.length - 1,
                ..net
            };
            println!("  parent {}", parent.cidr());
        }
        if net.length < net.width {
            for value in [net.first(), net.last()] {
                let half = Net {
                    value,
                    length: net.length + 1,
                    ..net
                };
                println!("  half {}", half.cidr());
            }
        }
    }
}
