title: Battle scale
summary: >
  What battle leaves of the War College's figures, which describe target practice. A ship shoots by the year of her fire
  control, read between the years below, and by her crew; her shells and her magazines are graded too. The figures are
  fitted to actions of 1898 to 1941. They have no effect under the war-college setting.
figures:
  rounds_1898: {value: 0.15, least: 0.05, most: 1, means: "Rounds fired with open sights, as a share of the tables' figure"}
  rounds_1904: {value: 0.2, least: 0.05, most: 1, means: The same with telescopes and short rangefinders}
  rounds_1914: {value: 0.38, least: 0.05, most: 1, means: "The same with salvos, spotted from aloft, and range clocks"}
  rounds_1940: {value: 0.7, least: 0.05, most: 1, means: The same with fire control tables and gyroscopes}
  hits_1898: {value: 0.1, least: 0.01, most: 1, means: "A round's chance of hitting with open sights, as a share of the tables' figure"}
  hits_1904: {value: 0.36, least: 0.01, most: 1, means: The same with telescopes and short rangefinders}
  hits_1914: {value: 0.48, least: 0.01, most: 1, means: "The same with salvos, spotted from aloft, and range clocks"}
  hits_1940: {value: 0.55, least: 0.01, most: 1, means: The same with fire control tables and gyroscopes}
  spotting_yd_1898: {value: 4000, least: 1000, most: 50000, means: "The range to which heavy shell can be spotted in 1898; beyond it hits fall as the square"}
  spotting_yd_1904: {value: 9000, least: 1000, most: 50000, means: The same in 1904}
  spotting_yd_1914: {value: 17000, least: 1000, most: 50000, means: The same in 1914}
  spotting_yd_1940: {value: 20000, least: 1000, most: 50000, means: The same in 1940}
  full_splash_in: {value: 11, least: 1, most: 20, means: "The lightest shell that can be spotted so far; for a lighter one the range is in proportion"}
  point_blank: {value: 1.5, least: 1, most: 3, means: "What rounds and hits are multiplied by at 1,000 yards, where nobody waits to spot; it fades out by 4,000"}
  upperworks: {value: 1.5, least: 1, most: 3, means: "What hits on a ship of 3,000 to 8,500 tons are multiplied by, for her funnels and upperworks"}
  crew_poor: {value: 0.5, least: 0.1, most: 3, means: "A poor crew's hits, as a share of an average one's"}
  crew_good: {value: 1.25, least: 0.1, most: 3, means: The same for a good crew}
  crew_crack: {value: 1.5, least: 0.1, most: 3, means: The same for a crack crew}
  shell_poor_pct: {value: 60, least: 0, most: 100, means: "Poor shells that break up or fail on armour that they should pierce, in per cent"}
  shell_average_pct: {value: 25, least: 0, most: 100, means: The same for average shell}
  shell_good_pct: {value: 10, least: 0, most: 100, means: The same for good shell}
  flash_poor: {value: 6, least: 0, most: 10, means: What poor flash protection multiplies the chance of a magazine explosion by}
  flash_good: {value: 0.5, least: 0, most: 10, means: The same for good flash protection}
  turret_pct: {value: 25, least: 0, most: 100, means: "A shell that her belt keeps out may yet flash down a turret: its chance of a magazine, in per cent of one that pierces"}
  turret_calibre_in: {value: 10, least: 0, most: 20, means: The lightest gun that can do so}
  beaten_hits_pct: {value: 15, least: 0, most: 50, means: "More hits for each tenth of the target's damage, as she ceases to dodge and to reply, in per cent"}
  wreckage_pct: {value: 8, least: 0, most: 10, means: "Less harm to a cruiser or larger for each tenth of her damage, as shells burst in what is already wrecked, in per cent"}
  machinery_pct: {value: 10, least: 0, most: 25, means: "Hits on a ship of destroyer size that wreck her engines and stop her, in per cent"}
