// Plays whole games through the installed package. It is given the package, however that was loaded.
const assert = require('node:assert/strict');

module.exports = function check(how, { core, systems, testing, game, assault }) {
  const { barbarossa, infantry, rifles } = game;
  // Players who choose at random lose by sudden death long before turn 10, so the Axis gets points to lose.
  const { campaign } = barbarossa.scenarios;
  const scenario = { ...campaign, victory: { ...campaign.victory, handicap: 500 } };
  let state = barbarossa.setup(scenario, { seed: how }).right;
  let commands = 0;
  for (; !barbarossa.outcome(state); commands++) {
    const legal = barbarossa.legal(state, barbarossa.pending(state)[0].side);
    state = barbarossa.apply(state, legal[(commands * 7919) % legal.length]).right.state;
    if (commands % 500 === 0) state = barbarossa.load(barbarossa.save(state)).right;
  }
  assert.deepEqual([state.turn, barbarossa.outcome(state).rule], [10, '19.4']);

  let battle = assault.setup(assault.scenarios.campaign, { seed: how }).right;
  for (let made = 0; !assault.outcome(battle); made++) {
    const legal = assault.legal(battle, assault.pending(battle)[0].side);
    battle = assault.apply(battle, legal[(made * 7919) % legal.length]).right.state;
  }
  assert.equal(battle.campaign.battles.length, 4);

  const board = core.parseBoard(campaign.board).right;
  const policy = { board, step: () => 1, cite: { step: 'step', allowance: 'allowance', map: 'map' } };
  assert.equal(systems.reach(policy, systems.beginMove('Scout', '3214', 2)).length, 18);
  testing
    .given(barbarossa, { units: [infantry('IX', '0304'), rifles('5th', '0404')] })
    .when({ type: 'move', side: 'axis', unit: 'IX', path: ['0204'] })
    .expectRefusal('7.1.6');
  console.log(`By ${how}: ten turns of Barbarossa in ${commands} commands, and the Assault campaign`);
};
