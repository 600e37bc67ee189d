// Package conveyor is the rules of Conveyor: incomplete blocks ride a belt, and
// the player fills them with parts before they reach the gate.
//
// Make a [Game] from a [Config] and call [Game.Step] sixty times a second. The
// same Config and inputs give the same game on every platform. The package also
// finds a block's par, generates blocks, and reads and writes packs of them.
//
// Two kinds of game have no clock. In a [Contract] the parts are dealt and the
// belt moves only with the player; [Game.Contract] says where it stands. An
// [Order] is a puzzle with a [Kit] of parts, which [Order.Solve] solves and
// [GenerateOrders] and [GenerateDailyOrder] make.
package conveyor
