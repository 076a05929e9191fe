// Plays whole games through the installed package. It is given the package, however that was loaded.
const assert = require('node:assert/strict');

module.exports = function check(how, { core, systems, testing, game, assault, asl, doomsday, tools, bots }) {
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

  const playOut = (rules, start) => {
    let now = rules.setup(start, { seed: how }).right;
    for (let made = 0; !rules.outcome(now); made++) {
      const legal = rules.legal(now, rules.pending(now)[0].side);
      now = rules.apply(now, legal[(made * 7919) % legal.length]).right.state;
    }
    return now;
  };
  assert.equal(playOut(assault, assault.scenarios.campaign).campaign.battles.length, 4);
  assert.equal(playOut(asl, asl.scenarios['market-square']).turn, asl.scenarios['market-square'].turns);
  assert(doomsday.outcome(playOut(doomsday, doomsday.scenarios['fulda-gap'])));

  // A bot from one entry point plays a game from another, through the tools of a third.
  const [plain, random] = [bots.barbarossaBot, bots.randomBot];
  const players = { axis: { name: 'plain', bot: plain }, soviet: { name: 'random', bot: random } };
  const simulation = { game: barbarossa, scenario: barbarossa.scenarios.teaching, games: 2, seed: how, players };
  const shards = [1, 2].map((index) => tools.simulate(simulation, { shard: { index, of: 2 } }).right);
  const { finished, faults } = tools.mergeResults(shards).right.tally;
  assert.deepEqual({ finished, faults }, { finished: 2, faults: [] });
  assert.equal(bots.randomBot, tools.randomBot);

  const board = core.parseBoard(campaign.board).right;
  const policy = { board, step: () => 1, cite: { step: 'step', allowance: 'allowance', map: 'map' } };
  assert.equal(systems.reach(policy, systems.beginMove('Scout', '3214', 2)).length, 18);
  testing
    .given(barbarossa, { units: [infantry('IX', '0304'), rifles('5th', '0404')] })
    .when({ type: 'move', side: 'axis', unit: 'IX', path: ['0204'] })
    .expectRefusal('7.1.6');
  console.log(`By ${how}: ten turns of Barbarossa in ${commands} commands, the other games and a simulation`);
};
