use ipnet::IpNet;

fn main() {
    let pool: IpNet = std::env::args().nth(1).unwrap().parse().unwrap();
    let mut used: Vec<IpNet> = Vec::new();
    for line in std::io::stdin().lines().map_while(Result::ok) {
        let (name, value) = line.split_once(' ').unwrap();
        let Ok(length) = value.parse() else {
            used.extend(value.parse::<IpNet>());
            continue;
        };
        let free = |net: &IpNet| {
            !used.iter().any(|u| u.contains(net) || net.contains(u))
        };
        match pool.subnets(length).into_iter().flatten().find(free) {
            Some(net) => {
                println!("{name} {net}");
                used.push(net);
            }
            None => println!("{name} no space"),
        }
    }
    used.retain(|net| pool.contains(net) || net.contains(&pool));
    for net in IpNet::aggregate(&used) {
        println!("in use: {net}");
    }
}
