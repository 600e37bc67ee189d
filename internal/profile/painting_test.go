package profile_test

import (
	"fmt"
	"testing"

	"github.com/conveyor/conveyor/internal/profile"
)

func TestRestoreKeepsThePaintingsOfBothSides(t *testing.T) {
	painted := func(source string, replaced ...profile.Painting) profile.Painting {
		return profile.Painting{Source: source, Replaced: replaced}
	}
	there := open(t.TempDir())
	there.Painting.Update(func(p *profile.Painting) { *p = painted("C", painted("A"), painted("B")) })
	text := backUp(t, there)

	for _, c := range []struct {
		here, wanted profile.Painting
		added        int
	}{
		{painted(""), painted("C", painted("A"), painted("B")), 3},
		{painted("D", painted("B")), painted("D", painted("A"), painted("C"), painted("B")), 2},
	} {
		here := open(t.TempDir())
		here.Painting.Update(func(p *profile.Painting) { *p = c.here })
		want(t, "paintings that came in", restore(t, here, text).Paintings, c.added)
		want(t, "the painting", fmt.Sprint(*here.Painting.Get()), fmt.Sprint(c.wanted))
	}
}
