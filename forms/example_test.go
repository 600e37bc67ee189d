package forms_test

import (
	"fmt"

	"github.com/conveyor/conveyor/forms"
)

func Example() {
	block := forms.MustParse("#.../##.#/.###/..##")
	tee := forms.MustParse("###/.#.")

	fit := tee.Fit(block, forms.Point{X: 1, Y: 0})
	fmt.Println(fit.Overlap.Count(), "in the way,", fit.Outside.Count(), "outside")
	fmt.Println(block | fit.Filled)
	// Output:
	// 0 in the way, 0 outside
	// ####
	// ####
	// .###
	// ..##
}
