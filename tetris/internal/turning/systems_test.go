package turning_test

import (
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/tetris/internal/turning"
)

func TestPiecesAreTheFormsOfConveyorsParts(t *testing.T) {
	shapes := [turning.Kinds]conveyor.Shape{
		turning.I: conveyor.Rod, turning.J: conveyor.Jay, turning.L: conveyor.Ell, turning.O: conveyor.Square,
		turning.S: conveyor.Ess, turning.T: conveyor.Tee, turning.Z: conveyor.Zed,
	}
	systems := map[string]*turning.System{
		"SRS": turning.SRS, "NES": turning.NES, "ARS": turning.ARS, "Box": turning.Box,
	}
	for name, system := range systems {
		for kind, shape := range shapes {
			states := system[kind].Shapes
			part := turnedToMatch(shape, states[0].Corner())
			for state, form := range states {
				if got, want := form.Corner(), part.Turn(state).Form(); got != want {
					t.Errorf("%s %c in state %d: got %s, want the %v, %s",
						name, turning.Letters[kind], state, got.Code(), shape, want.Code())
				}
			}
		}
	}
}

// turnedToMatch returns the part unturned if no turn of it is that Form.
func turnedToMatch(shape conveyor.Shape, form forms.Form) conveyor.Part {
	part := conveyor.Part{Shape: shape}
	for turns := range turning.States {
		if part.Turn(turns).Form() == form {
			return part.Turn(turns)
		}
	}
	return part
}
