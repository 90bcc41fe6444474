# Difficulty: hard
problem_id: MECH_006
setup:
  scenario: >-
    A 400 kg block with a lifting ring must be raised 1 m. Two metres above the ring is a horizontal axle made of two
    drums joined end to end, 12 cm and 10 cm across, each 40 cm long with a tie-off point. A ratcheted 30 cm crank
    drives the axle through a sealed clutch that slips above 30 newton metres. Raise the block.
  available_items:
    - tin of bearing grease
    - 60 cm crank that fits in place of the first
    - 18 m of 8 mm rope rated for 1,000 kg
    - single pulley with a hook, rated for 1,000 kg
    - 5 kg iron flywheel that clamps to the crank
  constraints:
    - The axle runs on ball bearings and can be turned only through the clutch.
    - The block fits closely in a smooth shaft, and you can exert at most 600 N.
physical_principles:
  - differential windlass
  - balance of torques
  - trading distance for force
red_herrings:
  - tin of bearing grease
  - 60 cm crank that fits in place of the first
  - 5 kg iron flywheel that clamps to the crank
solution:
  steps:
    - Tie one end of the rope to the small drum and wind on about 11 m.
    - Pass the rope through the pulley and hook the pulley to the block.
    - Tie the other end to the large drum so that it winds on as the small drum pays out, and take up the slack.
    - Crank about 32 turns, each of which lifts the block 3.1 cm.
  key_insights:
    - >-
      The two ropes pull the axle in opposite senses, so the net torque is 1,960 N times the 1 cm difference in
      radius: about 20 newton metres.
    - Winding on the small drum alone needs about 196 newton metres, or 98 with the pulley.
    - The longer crank eases your hand, but the clutch slips at the same torque.
    - The flywheel is on the crank's side of the clutch, so its momentum cannot get through either.
    - The grease has almost no friction to remove and cannot reduce the load's torque.
