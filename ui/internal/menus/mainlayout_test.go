package menus

import (
	"testing"

	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

func TestMainMenuHasRoomForFiveLargeButtons(t *testing.T) {
	const large = 5
	for _, size := range [][2]float64{{320, 568}, {390, 844}, {844, 390}, {700, 900}, {820, 600}, {1280, 720}} {
		window := paint.Rect{W: size[0], H: size[1]}
		l := layOutMain(window, window, large, true)
		needed := large*(l.buttonHeight+l.gap) + widget.ButtonHeight
		if l.buttons.H < needed-0.01 || l.buttons.Bottom() > window.H {
			t.Errorf("%v: got the buttons in %v, want a height of %v within the window", size, l.buttons, needed)
		}
		if l.factory.Empty() {
			t.Errorf("%v: got no factory, want at least a strip of it", size)
		}
	}
}
