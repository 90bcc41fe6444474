//! Addresses as integers. A family is known by its width: 32 or 128 bits.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

pub fn split(address: IpAddr) -> (u8, u128) {
    match address {
        IpAddr::V4(address) => (32, u32::from(address).into()),
        IpAddr::V6(address) => (128, address.into()),
    }
}

pub fn join(width: u8, value: u128) -> IpAddr {
    match width {
        32 => Ipv4Addr::from(value as u32).into(),
        _ => Ipv6Addr::from(value).into(),
    }
}

/// The number whose lowest `count` bits are set.
pub fn ones(count: u8) -> u128 {
    u128::MAX.checked_shr(128 - u32::from(count)).unwrap_or(0)
}
