use crate::bits::{join, split};
use crate::{Error, Net};
use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;

/// An inclusive, non-empty range of addresses of one family.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    pub(crate) width: u8,
    pub(crate) start: u128,
    pub(crate) end: u128,
}

impl Span {
    pub fn new(first: IpAddr, last: IpAddr) -> Result<Span, Error> {
        let ((width, start), (other, end)) = (split(first), split(last));
        if width != other {
            return Err(Error::Family);
        }
        (start <= end)
            .then_some(Span { width, start, end })
            .ok_or(Error::Order)
    }

    pub fn first(self) -> IpAddr {
        join(self.width, self.start)
    }

    pub fn last(self) -> IpAddr {
        join(self.width, self.end)
    }

    /// How many addresses it holds; `None` for the whole of IPv6.
    pub fn size(self) -> Option<u128> {
        (self.end - self.start).checked_add(1)
    }

    pub fn contains(self, other: impl Into<Span>) -> bool {
        let other = other.into();
        self.width == other.width
            && self.start <= other.start
            && other.end <= self.end
    }

    pub fn overlaps(self, other: impl Into<Span>) -> bool {
        let other = other.into();
        self.width == other.width
            && self.start <= other.end
            && other.start <= self.end
    }

    pub fn addresses(self) -> impl DoubleEndedIterator<Item = IpAddr> {
        (self.start..=self.end).map(move |value| join(self.width, value))
    }

    /// The fewest blocks that cover exactly this range, in order.
    pub fn nets(self) -> Vec<Net> {
        let mut nets = Vec::new();
        self.cover(Net::around(self.width, 0, 0), &mut nets);
        nets
    }

    fn cover(self, net: Net, nets: &mut Vec<Net>) {
        if self.contains(net) {
            nets.push(net);
        } else if self.overlaps(net) {
            for half in net.subnets(net.prefix_len() + 1) {
                self.cover(half, nets);
            }
        }
    }
}

impl From<Net> for Span {
    fn from(net: Net) -> Span {
        net.span()
    }
}

impl From<IpAddr> for Span {
    fn from(address: IpAddr) -> Span {
        Net::from(address).span()
    }
}

impl FromStr for Span {
    type Err = Error;

    fn from_str(text: &str) -> Result<Span, Error> {
        match text.split_once('-') {
            Some((first, last)) => Span::new(first.parse()?, last.parse()?),
            None => text.parse().map(Net::span),
        }
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{}-{}", self.first(), self.last()))
    }
}
