// A grave tick. From above it is a pale, spiked teardrop banded with sickly light, between six bent legs and behind a pair of pincers.
version(1);
import "lib/vermin" as vermin;

let shell = material("#D4C8A0", #{ roughness: 0.5, grain: 0.5, grain_size_m: 0.07, wear: 0.4, emission: "#F0D890", glow: 0.06 });
let horn = material("#8A4A30", #{ roughness: 0.4, wear: 0.5, emission: "#D07840", glow: 0.06 });
let bile = material("#608020", #{ roughness: 0.3, wear: 0, emission: "#90E028", glow: 1.1, emission_cover: 0.8, grain_size_m: 0.06 });
let eye = material("#80B020", #{ emission: "#A8F030", glow: 5 });

joint("body", "", [0, 0.24, 0.02]);
joint("head", "body", [0, 0.25, 0.12]);
joint("abdomen", "body", [0, 0.28, 0]);
joint("sac", "abdomen", [0, 0.36, -0.14]);
joint_pair("mandible", "head", [0.085, 0.22, 0.25]);
joint("eyes", "head", [0, 0.26, 0.2]);
vermin::legs("fore", "body", [0.1, 0.22, 0.1], [0.27, 0.37, 0.17], [0.35, 0.01, 0.24], [0.4, 1, 0.1]);
vermin::legs("mid", "body", [0.11, 0.22, 0.02], [0.3, 0.38, 0], [0.42, 0.01, -0.01], [0.4, 1, 0]);
vermin::legs("hind", "body", [0.1, 0.21, -0.06], [0.29, 0.34, -0.17], [0.36, 0.01, -0.27], [0.5, 1, -0.2]);
gaze(["head"], 35);
spring("abdomen", [0, 0.42, -0.36], #{ hertz: 4.5, damping: 0.35, limit: 16 });

// The abdomen is built along Y, with its back toward +Z: flared plates round a glowing sac, each with its spikes.
let plates = [];
for band in [[0, 0.13, 0.19, 0.2], [0.155, 0.195, 0.2, 0.24], [0.31, 0.165, 0.105, 0.19]] {
    let y = band[0];
    let thick = max(band[1], band[2]);
    plates.push(lathe([[band[1] * 0.8, y - 0.005], [band[1], y + 0.02], [band[2], y + 0.11]], 8)
        .fade([0, y + 0.1, 0], [0, y, 0], [0.8, 0.74, 0.6]).fade([0, 0, 0.05], [0, 0, -0.18], [0.7, 0.55, 0.45]).paint(shell));
    for yaw in [-48, 0, 48] {
        let long = if yaw == 0 { band[3] } else { band[3] * 0.72 };
        plates.push(tube([[0, 0, -0.04, 0.045], [0, 0.015, long * 0.35, 0.028], [0, long * 0.55, long * 0.85, 0]], 3).crease(130)
            .fade([0, 0, 0], [0, 0, long], [0.6, 0.5, 0.45]).move(0, y + 0.05, thick - 0.03).turn(0, yaw, 0).paint(horn));
    }
}
add(plates.turn(-70, 0, 0).move(0, 0.28, 0.07).bind("abdomen"));
add(lathe([[0.15, 0.08], [0.18, 0.15], [0.172, 0.29], [0.085, 0.43], [0, 0.51]], 8).turn(-70, 0, 0).move(0, 0.28, 0.07)
    .paint(bile).bind("sac"));
add(tube([[0, 0.2, -0.14, 0.07, 0.05], [0, 0.22, 0.02, 0.14, 0.09], [0, 0.24, 0.15, 0.09, 0.07]], 5).paint(horn).tint(0.7).bind("body"));

add(tube([[0, 0.27, 0.08, 0.09, 0.07], [0, 0.28, 0.15, 0.15, 0.1], [0, 0.25, 0.25, 0.12, 0.07], [0, 0.22, 0.31, 0.05, 0.03]], 6)
    .crease(40).paint(shell).tint(1.15).bind("head"));
add(lathe([[0, -0.09], [0.06, 0], [0, 0.09]], 4).turn(105, -28, 0).move(0.069, 0.288, 0.234).paint(horn).tint(0.12).both().bind("head"));
add(lathe([[0, -0.055], [0.036, 0], [0, 0.055]], 4).turn(105, -28, 0).move(0.074, 0.317, 0.244).paint(eye).both().bind("eyes"));
add([
    tube([[0.07, 0.22, 0.22, 0.04], [0.16, 0.22, 0.31, 0.058, 0.04], [0.17, 0.21, 0.42, 0.045, 0.03], [0.11, 0.2, 0.51, 0.028, 0.02],
        [0.025, 0.19, 0.56, 0]], 4).crease(100),
    tube([[0.16, 0.215, 0.36, 0.03], [0.06, 0.21, 0.41, 0]], 3),
].paint(horn).fade([0, 0, 0.28], [0, 0, 0.52], [2.2, 3.6, 4]).bind("mandible_l").both());

for leg in ["fore", "mid", "hind"] {
    let knee = at(leg + "_knee_l");
    let foot = at(leg + "_l");
    add([
        tube([at(leg + "_hip_l") + [0.028], knee + [0.036]], 4).crease(100).tint(0.75).bind(leg + "_hip_l"),
        tube([mix(knee, foot, -0.2) + [0], mix(knee, foot, 0.05) + [0.045], plus(mix(knee, foot, 0.55), [0.025, 0, 0]) + [0.028],
            foot + [0]], 4).crease(100).fade(knee, foot, [0.42, 0.22, 0.14]).bind(leg + "_knee_l"),
    ].paint(shell).both());
}

let jaws = |open| vermin::pair("mandible", [0, open, 0]);
let ready = vermin::feet("fore", at("fore_l")) + vermin::feet("mid", at("mid_l")) + vermin::feet("hind", at("hind_l")) + jaws.call(8);
let swollen = #{ abdomen_scale: [1.07, 1.07, 1.03], abdomen: [5, 0, 0] };
clip("idle", 1.7, #{ looped: true }, [
    [0, ready],
    [0.2, ready + swollen + jaws.call(26) + #{ shift: [0.015, -0.025, 0], head: [-8, 14, 6] }],
    [0.26, ready + swollen + jaws.call(-6) + #{ shift: [0.015, -0.025, 0], head: [2, 14, 6] }, "in"],
    [0.34, ready + swollen + jaws.call(22) + #{ shift: [0.01, -0.02, 0], head: [-6, 12, 4] }],
    [0.4, ready + jaws.call(-6) + #{ head: [2, -16, -6], body: [0, -5, 0] }, "in"],
    [0.62, ready + #{ head: [-10, -14, -8], body: [-4, -6, 3], abdomen: [0, 8, 0], fore_l_at: [0.32, 0.17, 0.33] }],
    [0.7, ready + swollen + #{ shift: [0, -0.02, 0.01], head: [0, -4, 0] }, "in"],
]);

// Three feet bear it at a time, and the abdomen wags against the head.
let tripod = #{ fore_l: 0, mid_r: 0, hind_l: 0, fore_r: 0.5, mid_l: 0.5, hind_r: 0.5 };
let wag = [
    #{ shift: [0, -0.04, 0], body: [3, -7, 3], head: [-6, 8, 0], abdomen: [-6, 14, 0] } + jaws.call(28),
    #{ shift: [0, -0.005, 0], body: [0, 0, 0], head: [-10, 0, 0], abdomen: [-1, 0, 0] } + jaws.call(18),
    #{ shift: [0, -0.04, 0], body: [3, 7, -3], head: [-6, -8, 0], abdomen: [-6, -14, 0] } + jaws.call(2),
    #{ shift: [0, -0.005, 0], body: [0, 0, 0], head: [-10, 0, 0], abdomen: [-1, 0, 0] } + jaws.call(18),
];
vermin::scurry("walk", ready, #{ speed: 1.84, stride_m: 0.6, stance: 0.5, lift_m: 0.07, lands: tripod }, wag);
vermin::scurry("run", ready, #{ speed: 4.6, stride_m: 1.1, stance: 0.3, lift_m: 0.11, lands: tripod }, wag);

// It rears with its forelegs and pincers spread, then throws its whole body forward.
let reared = ready + jaws.call(52) + vermin::feet("fore", [0.42, 0.72, 0.02]) + #{
    shift: [0, 0.12, -0.12], body: [-44, 0, 0], head: [-4, 0, 0], abdomen: [26, 0, 0], head_scale: [1.15, 1.15, 1.15],
    abdomen_scale: [1.12, 1.12, 1], sac_scale: [1.1, 1.1, 1.05],
};
let lunged = jaws.call(-14) + vermin::feet("fore", [0.33, 0.01, 0.66]) + vermin::feet("mid", [0.4, 0.01, 0.36])
    + vermin::feet("hind", [0.3, 0.06, -0.02]) + #{
    shift: [0, -0.02, 0.44], body: [10, 0, 0], head: [-8, 0, 0], head_shift: [0, 0, 0.04], head_scale: [1.15, 1.15, 1.15],
    abdomen: [8, 0, 0],
};
clip("bite", 1.03, #{ strike: [0.534, 0.612] }, [
    [0, ready],
    [0.08, ready + jaws.call(-4) + #{ shift: [0, -0.07, -0.04], body: [6, 0, 0] }],
    [0.27, reared],
    [0.48, reared + jaws.call(64) + vermin::feet("fore", [0.44, 0.76, -0.1])
        + #{ shift: [0, 0.15, -0.16], body: [-54, 0, 0], abdomen: [34, 0, 0] }],
    [0.545, reared + vermin::feet("fore", [0.4, 0.5, 0.48]) + vermin::feet("mid", [0.42, 0.14, 0.16])
        + vermin::feet("hind", [0.35, 0.02, -0.22]) + #{ shift: [0, 0.14, 0.14], body: [-20, 0, 0], abdomen: [4, 0, 0] }, "in"],
    [0.6, lunged, "linear"],
    [0.66, lunged + vermin::feet("hind", [0.35, 0.01, 0.12])
        + #{ shift: [0, -0.07, 0.47], head: [-4, 14, 16], abdomen: [20, 0, 0] }, "out"],
    [0.75, lunged + vermin::feet("hind", [0.35, 0.01, 0.12]) + #{ shift: [0, -0.05, 0.4], head: [-4, -14, -16] }],
    [0.88, ready + vermin::feet("fore", [0.35, 0.12, 0.42]) + vermin::feet("mid", [0.42, 0.1, 0.14])
        + vermin::feet("hind", [0.36, 0.08, -0.14]) + #{ shift: [0, 0.05, 0.14], body: [-6, 0, 0] }],
    [1, ready],
]);

let struck = ready + jaws.call(46) + vermin::feet("fore", [0.38, 0.24, 0.16]) + #{
    shift: [0, 0.02, -0.12], body: [-20, 8, 8], head: [-18, -14, 0], abdomen: [22, -12, 0], abdomen_scale: [1.16, 1.1, 0.85],
};
clip("flinch", 0.35, [[0, ready], [0.16, struck, "out"], [0.6, ready + #{ shift: [0, -0.05, -0.04], body: [4, -3, -3] }], [1, ready]]);

// It is tossed on its back and kicks, until its legs close over its belly and its light goes out.
let curl = |hips, knees| {
    let pose = #{};
    for leg in [["fore", 1], ["mid", 0], ["hind", -1]] {
        pose += vermin::pair(leg[0] + "_hip", [0, leg[1] * 10, -hips]) + vermin::pair(leg[0] + "_knee", [leg[1] * 14, 0, -knees]);
    }
    pose
};
let supine = #{ shift: [0.1, 0.03, -0.16], body: [0, 20, 180], abdomen: [-24, 0, 0], head: [-10, 0, 0] };
let dark = #{ sac_scale: [0.7, 0.7, 0.7], eyes_scale: [0.1, 0.1, 0.1] };
clip("death", 1.3, [
    [0, jaws.call(8)],
    [0.13, curl.call(0, -70) + jaws.call(55) + #{ shift: [0.04, 0.46, -0.1], body: [-20, 10, 95], abdomen: [14, 0, 0] }, "out"],
    [0.27, supine + curl.call(30, -70) + jaws.call(50) + #{ shift: [0.1, 0, -0.16], abdomen_scale: [1.2, 0.8, 1.05] }, "in"],
    [0.36, supine + curl.call(85, -10) + jaws.call(10) + #{ shift: [0.12, 0.1, -0.16], body: [0, 24, 202] }, "out"],
    [0.46, supine + curl.call(45, -65) + jaws.call(44) + #{ body: [0, 20, 168], fore_hip_l: [0, 0, -100], mid_hip_r: [0, 0, 100] }],
    [0.56, supine + curl.call(50, -50) + jaws.call(6) + #{ body: [0, 20, 188], fore_hip_r: [0, 0, 100], mid_hip_l: [0, 0, -100] }],
    [0.66, supine + curl.call(55, -40) + jaws.call(30)],
    [0.88, supine + dark + curl.call(66, 2) + jaws.call(-4) + #{ head: [12, 0, 0] }],
    [1, supine + dark + curl.call(68, 6) + jaws.call(-4) + #{ head: [8, 0, 0] }],
]);
