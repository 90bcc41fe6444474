use crate::bits::{join, ones, split};
use crate::{Error, Span};
use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;

/// A CIDR block. Its host bits are always clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Net {
    width: u8,
    start: u128,
    length: u8,
}

impl Net {
    pub(crate) fn around(width: u8, value: u128, length: u8) -> Net {
        let start = value & !ones(width - length);
        Net {
            width,
            start,
            length,
        }
    }

    /// The block of this prefix length that holds `address`.
    pub fn new(address: IpAddr, length: u8) -> Result<Net, Error> {
        let (width, value) = split(address);
        if length > width {
            return Err(Error::Length);
        }
        Ok(Net::around(width, value, length))
    }

    /// The block with this netmask that holds `address`.
    pub fn with_netmask(address: IpAddr, mask: IpAddr) -> Result<Net, Error> {
        if address.is_ipv4() != mask.is_ipv4() {
            return Err(Error::Family);
        }
        let net = Net::new(address, split(mask).1.count_ones() as u8)?;
        (net.netmask() == mask).then_some(net).ok_or(Error::Netmask)
    }

    fn host_mask(self) -> u128 {
        ones(self.width - self.length)
    }

    pub fn first(self) -> IpAddr {
        self.span().first()
    }

    pub fn last(self) -> IpAddr {
        self.span().last()
    }

    pub fn prefix_len(self) -> u8 {
        self.length
    }

    pub fn netmask(self) -> IpAddr {
        join(self.width, !self.host_mask())
    }

    pub fn wildcard(self) -> IpAddr {
        join(self.width, self.host_mask())
    }

    pub fn span(self) -> Span {
        Span {
            width: self.width,
            start: self.start,
            end: self.start | self.host_mask(),
        }
    }

    /// The addresses that hosts may use.
    pub fn hosts(self) -> Span {
        let mut span = self.span();
        if self.width == 32 && self.length < 31 {
            span.start += 1;
            span.end -= 1;
        }
        span
    }

    pub fn contains(self, other: impl Into<Span>) -> bool {
        self.span().contains(other)
    }

    pub fn overlaps(self, other: impl Into<Span>) -> bool {
        self.span().overlaps(other)
    }

    pub fn parent(self) -> Option<Net> {
        Some(Net::around(
            self.width,
            self.start,
            self.length.checked_sub(1)?,
        ))
    }

    pub fn halves(self) -> Option<(Net, Net)> {
        let mut halves = self.subnets(self.length + 1);
        halves.next().zip(halves.next())
    }

    /// The blocks of this prefix length inside this one, in order.
    pub fn subnets(self, length: u8) -> impl Iterator<Item = Net> {
        let first = (self.length..=self.width)
            .contains(&length)
            .then_some(Net { length, ..self });
        std::iter::successors(first, move |net| {
            let end = net.span().end;
            (end < self.span().end).then(|| Net {
                start: end + 1,
                ..*net
            })
        })
    }
}

impl From<IpAddr> for Net {
    fn from(address: IpAddr) -> Net {
        let (width, value) = split(address);
        Net::around(width, value, width)
    }
}

impl FromStr for Net {
    type Err = Error;

    fn from_str(text: &str) -> Result<Net, Error> {
        let Some((address, suffix)) = text.split_once(['/', ' ']) else {
            return Ok(text.parse::<IpAddr>()?.into());
        };
        if text.contains('/') && suffix.bytes().all(|b| b.is_ascii_digit()) {
            let length = suffix.parse().map_err(|_| Error::Length)?;
            return Net::new(address.parse()?, length);
        }
        let mask = suffix.parse().map_err(|_| Error::Netmask)?;
        Net::with_netmask(address.parse()?, mask)
    }
}

impl fmt::Display for Net {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{}/{}", self.first(), self.length))
    }
}
