#![doc = include_str!("../README.md")]

mod bits;
mod net;
mod set;
mod span;

pub use net::Net;
pub use set::IpSet;
pub use span::Span;

use std::fmt;
use std::net::AddrParseError;

/// Why a network or range could not be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    Address,
    Length,
    Netmask,
    Family,
    Order,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Error::Address => "invalid address",
            Error::Length => "invalid prefix length",
            Error::Netmask => "invalid netmask",
            Error::Family => "IPv4 mixed with IPv6",
            Error::Order => "range ends before it starts",
        })
    }
}

impl std::error::Error for Error {}

impl From<AddrParseError> for Error {
    fn from(_: AddrParseError) -> Self {
        Error::Address
    }
}
