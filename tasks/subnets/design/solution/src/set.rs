use crate::{Net, Span};

/// A set of addresses, kept as sorted ranges that never touch.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct IpSet {
    spans: Vec<Span>,
}

impl IpSet {
    pub fn insert(&mut self, item: impl Into<Span>) {
        self.extend([item]);
    }

    pub fn remove(&mut self, item: impl Into<Span>) {
        let hole = item.into();
        for span in std::mem::take(&mut self.spans) {
            if !span.overlaps(hole) {
                self.spans.push(span);
                continue;
            }
            if span.start < hole.start {
                self.spans.push(Span {
                    end: hole.start - 1,
                    ..span
                });
            }
            if hole.end < span.end {
                self.spans.push(Span {
                    start: hole.end + 1,
                    ..span
                });
            }
        }
    }

    pub fn contains(&self, item: impl Into<Span>) -> bool {
        let item = item.into();
        self.spans.iter().any(|span| span.contains(item))
    }

    pub fn is_empty(&self) -> bool {
        self.spans.is_empty()
    }

    pub fn union(&self, other: &IpSet) -> IpSet {
        self.spans.iter().chain(&other.spans).copied().collect()
    }

    pub fn difference(&self, other: &IpSet) -> IpSet {
        let mut rest = self.clone();
        for span in &other.spans {
            rest.remove(*span);
        }
        rest
    }

    pub fn intersection(&self, other: &IpSet) -> IpSet {
        self.difference(&self.difference(other))
    }

    /// The fewest ranges that make up the set, in order.
    pub fn spans(&self) -> &[Span] {
        &self.spans
    }

    /// The fewest blocks that make up the set, in order.
    pub fn nets(&self) -> Vec<Net> {
        self.spans.iter().flat_map(|span| span.nets()).collect()
    }

    /// Takes the lowest block of this prefix length out of the set.
    pub fn allocate(&mut self, length: u8) -> Option<Net> {
        let net = self
            .nets()
            .iter()
            .find_map(|net| net.subnets(length).next())?;
        self.remove(net);
        Some(net)
    }
}

impl<T: Into<Span>> Extend<T> for IpSet {
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        self.spans.extend(items.into_iter().map(Into::into));
        self.spans.sort();
        self.spans.dedup_by(|next, kept| {
            let touches = next.width == kept.width
                && next.start <= kept.end.saturating_add(1);
            if touches {
                kept.end = kept.end.max(next.end);
            }
            touches
        });
    }
}

impl<T: Into<Span>> FromIterator<T> for IpSet {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> IpSet {
        let mut set = IpSet::default();
        set.extend(items);
        set
    }
}

impl<T: Into<Span>> From<T> for IpSet {
    fn from(item: T) -> IpSet {
        IpSet::from_iter([item])
    }
}
