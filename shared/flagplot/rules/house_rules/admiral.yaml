title: The automatic admiral
summary: >
  He knows only what his seat knows. He opens with one of the scenario's plans, if it has any, and after that draws among
  the operations that his objectives and his ready fleets allow. He cuts off contacts that he can beat, keeps destroyers
  out of storms, sends no fleet where it would run short of fuel, and docks his damaged ships.
figures:
  rest_days: {value: 15, least: 0, most: 90, means: "Days in port between his operations, but at most an eighth of the campaign"}
