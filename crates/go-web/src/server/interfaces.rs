//! Which of this computer's addresses a phone in the same room is likely to reach.

use std::net::{IpAddr, Ipv4Addr, UdpSocket};

/// An address that is set aside for examples. Connecting a UDP socket to it sends nothing, and
/// shows which of this computer's addresses leads outward.
const ELSEWHERE: (Ipv4Addr, u16) = (Ipv4Addr::new(192, 0, 2, 1), 9);
/// How the names of interfaces begin that lead to a VPN, a container or a virtual machine.
const VIRTUAL: [&str; 16] = [
    "tun",
    "tap",
    "utun",
    "wg",
    "wireguard",
    "tailscale",
    "zt",
    "zerotier",
    "ppp",
    "ipsec",
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vboxnet",
];

struct Interface {
    name: String,
    address: Ipv4Addr,
    is_point_to_point: bool,
}

/// This computer's addresses on networks, starting with the local one's.
pub(crate) fn addresses() -> Vec<IpAddr> {
    let mut interfaces = Vec::new();
    for interface in if_addrs::get_if_addrs().unwrap_or_default() {
        if let IpAddr::V4(address) = interface.ip()
            && interface.is_oper_up()
            && !address.is_loopback()
        {
            interfaces.push(Interface {
                is_point_to_point: interface.is_p2p(),
                name: interface.name,
                address,
            });
        }
    }
    ranked(interfaces, outward_address())
}

fn ranked(mut interfaces: Vec<Interface>, outward: Option<IpAddr>) -> Vec<IpAddr> {
    interfaces.sort_by_key(|Interface { name, address, is_point_to_point }| {
        let name = name.to_lowercase();
        let is_virtual = *is_point_to_point
            || name.contains("vpn")
            || VIRTUAL.iter().any(|it| name.starts_with(it));
        (
            is_virtual,
            outward != Some((*address).into()),
            address.is_link_local(),
            !address.is_private(),
        )
    });
    interfaces.into_iter().map(|it| it.address.into()).collect()
}

fn outward_address() -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect(ELSEWHERE).and_then(|()| socket.local_addr()).ok().map(|it| it.ip())
}

#[test]
fn the_local_network_comes_before_a_tunnel_and_needs_no_gateway() {
    let best = |found: &[(&str, &str)], outward: &str| {
        let interface = |&(name, address): &(&str, &str)| Interface {
            name: name.into(),
            address: address.parse().unwrap(),
            is_point_to_point: name == "corp0",
        };
        ranked(found.iter().map(interface).collect(), outward.parse().ok())[0].to_string()
    };
    for tunnel in ["tun0", "utun4", "ProtonVPN", "corp0"] {
        assert_eq!(
            best(&[(tunnel, "10.8.0.2"), ("wlan0", "192.168.1.5")], "10.8.0.2"),
            "192.168.1.5"
        );
    }
    assert_eq!(best(&[("docker0", "172.17.0.1"), ("eth0", "169.254.3.4")], ""), "169.254.3.4");
    assert_eq!(best(&[("eth0", "169.254.3.4"), ("wlan0", "10.0.0.7")], ""), "10.0.0.7");
    assert_eq!(
        best(&[("Ethernet 2", "192.168.56.1"), ("Wi-Fi", "10.0.0.7")], "10.0.0.7"),
        "10.0.0.7"
    );
}
