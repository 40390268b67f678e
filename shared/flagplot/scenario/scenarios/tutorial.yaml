# The meeting is invented. The ships are real, and their figures are those of the class list.
title: "Tutorial: a single-ship action"
summary: One cruiser against another, with a lesson at every stop. Take the British, against the automatic admiral.
start: 1914-09-20 08:00
turns: 1
chart: north-sea
class_list: north-sea-1914

battles: {fought: played, least_ships: 2, stop_minutes: 0}

weather:
  North Sea: {state: clear, wind_from_deg: 250, wind_force: 2, visibility_yd: 20000}

house_rules:
  command: {closed_up: 0, moves: 3}
  victory: {winning_margin: 5}

general_idea: >
  A fine September morning in 1914, south of the Dogger Bank. Two cruisers are each on patrol alone, and each has just
  seen smoke.

sides:
  britain:
    name: Great Britain
    countries: Britain
    seats:
      britain:
        title: The captain of Southampton
        aboard: Southampton
        special_idea: >
          You command Southampton, with eight 6-inch guns and 25 knots. Your object is to sink the stranger. Go to the
          chart, where a lesson waits at every step.
        lessons:
          - |
            This is the campaign chart, on which fleets are plotted four hours at a time. Yours already has its plot.
            Press “Carry on until something happens”. Something will.
          - |
            An enemy! This is the battle plot, where time passes in moves of three minutes. You see only what your lookouts can.
            Press “Action stations”: the guns cannot fire until two moves later. Press “Full”, and pick the sea a little to one side of the enemy to steer for it. Then “Send orders”.
          - |
            Your orders stand until you change them. The buttons only write the bridge’s codes, which you can also type: CP45 is a turn of 45 degrees to port.
            Your captain opens fire when he thinks best; press “Fire” beside a track to choose for him. Five of your guns bear on the beam, but only three ahead, so turn until she is well off your bow.
          - |
            “Own fire”, under the plot, says what your own people saw of each shoot, and what spoilt it most. The first salvos only find the range, and any hard turn throws the aim off.
            Your guns outrange hers, but few shells hit beyond 9,000 yards. Keep within that, on a steady course. The rings on the plot give the range.
          - |
            Your captain can keep a range for you: press “7,000”, beside “Keep range”. Any other can be typed under “Orders as text”.
            The battle stops by itself if you are badly hurt, or a torpedo is seen. “Next stop” sets how long it runs otherwise.
          - |
            Your tubes are under water, and cannot fire above 18 knots. If she is crippled and within 4,000 yards, slow down and press “Torpedoes” for her side: they are made ready in one move, and fired in the next.
            Fight it out, or press “Leave it to the captains”. Your despatch, with its track chart, will be under Signals.
    fleets:
      Southampton:
        at: 54.00N 2.90E
        bound_for: Q12
        course_deg: 80
        in_action: yes
        standing: {run_at_odds_pct: 0}
        divisions:
          Southampton:
            Chatham: Southampton

  germany:
    name: Germany
    countries: Germany
    seats:
      germany:
        title: The captain of Stettin
        aboard: Stettin
        special_idea: >
          You command Stettin, with ten 4.1-inch guns and 23 knots. You cannot outrun the stranger, so your object is
          to close until your quicker guns tell.
    fleets:
      Stettin:
        at: 54.04N 3.13E
        bound_for: Q11
        course_deg: 230
        in_action: yes
        standing: {run_at_odds_pct: 0}
        divisions:
          Stettin:
            Königsberg: Stettin
