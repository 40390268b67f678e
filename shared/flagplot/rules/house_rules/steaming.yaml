title: Steaming by the War College rules
summary: >
  Used only where the scenario asks for NWC C-1 to C-117. The College's fuel curves are lost, so a ship burns a steady
  load and a part that grows with the cube of her speed; at 8 knots they give the range on her card. What a breakdown
  costs is left to the Director by NWC C-115.
figures:
  steady_load_pct: {value: 80, least: 0, most: 100, means: "The share of what she burns at 8 knots that does not depend on speed, in per cent"}
  port_load_pct: {value: 15, least: 0, most: 100, means: "What she burns in port with no steam for her engines, in per cent of what she burns at 8 knots"}
  breakdown_loss_pct: {value: 25, least: 0, most: 100, means: "The speed that a breakdown costs, in per cent"}
  breakdown_hours: {value: 6, least: 1, most: 720, means: How long a breakdown lasts}
