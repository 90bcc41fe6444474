use netspan::{IpSet, Net};

fn main() {
    let pool: Net = std::env::args().nth(1).unwrap().parse().unwrap();
    let mut used = IpSet::default();
    for line in std::io::stdin().lines().map_while(Result::ok) {
        let (name, value) = line.split_once(' ').unwrap();
        let Ok(length) = value.parse() else {
            used.extend(
                value.parse().ok().filter(|net: &Net| net.overlaps(pool)),
            );
            continue;
        };
        match IpSet::from(pool).difference(&used).allocate(length) {
            Some(net) => {
                println!("{name} {net}");
                used.insert(net);
            }
            None => println!("{name} no space"),
        }
    }
    for net in used.nets() {
        println!("in use: {net}");
    }
}
