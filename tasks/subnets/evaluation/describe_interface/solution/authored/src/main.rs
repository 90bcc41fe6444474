use netspan::Net;

fn main() {
    for line in std::io::stdin().lines().map_while(Result::ok) {
        let (Ok(net), true) = (line.parse::<Net>(), line.contains(['/', ' ']))
        else {
            println!("invalid: {line}");
            continue;
        };
        println!("network {net}");
        println!("  netmask {}", net.netmask());
        println!("  wildcard {}", net.wildcard());
        println!("  first host {}", net.hosts().first());
        println!("  last host {}", net.hosts().last());
        if let Some(parent) = net.parent() {
            println!("  parent {parent}");
        }
        for half in net.subnets(net.prefix_len() + 1) {
            println!("  half {half}");
        }
    }
}
