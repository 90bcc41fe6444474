use ipnet::IpNet;

fn parse(line: &str) -> Option<IpNet> {
    let Some((address, mask)) = line.split_once(' ') else {
        return line.parse().ok();
    };
    IpNet::with_netmask(address.parse().ok()?, mask.parse().ok()?).ok()
}

fn main() {
    for line in std::io::stdin().lines().map_while(Result::ok) {
        let Some(net) = parse(&line) else {
            println!("invalid: {line}");
            continue;
        };
        println!("network {}", net.trunc());
        println!("  netmask {}", net.netmask());
        println!("  wildcard {}", net.hostmask());
        println!("  first host {}", net.hosts().next().unwrap());
        println!("  last host {}", net.hosts().next_back().unwrap());
        if let Some(parent) = net.supernet() {
            println!("  parent {parent}");
        }
        for half in net.subnets(net.prefix_len() + 1).into_iter().flatten() {
            println!("  half {half}");
        }
    }
}
