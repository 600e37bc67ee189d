package wellview

import (
	"strings"

	"github.com/conveyor/conveyor/tetris"
)

// pressNames names each press that a fault's shortest way can have.
var pressNames = map[tetris.Press]string{
	{Button: tetris.Left}:                 "tap left",
	{Button: tetris.Left, Held: true}:     "hold left",
	{Button: tetris.Right}:                "tap right",
	{Button: tetris.Right, Held: true}:    "hold right",
	{Button: tetris.TurnRight}:            "turn right",
	{Button: tetris.TurnLeft}:             "turn left",
	{Button: tetris.SoftDrop, Held: true}: "soft drop",
}

// fewestInWords gives a fault's shortest way, such as "hold left, turn right", and the presses that it costs.
// A soft drop is named but costs nothing, as it is not among the presses that were spent either.
func fewestInWords(fault tetris.Fault) (way string, presses int) {
	if len(fault.Fewest) == 0 {
		return "just drop it", 0
	}
	var names []string
	for _, press := range fault.Fewest {
		names = append(names, pressNames[press])
		if press.Button != tetris.SoftDrop {
			presses++
		}
	}
	return strings.Join(names, ", "), presses
}
