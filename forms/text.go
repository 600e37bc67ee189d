package forms

import (
	"fmt"
	"strconv"
	"strings"
)

// Parse reads a picture of up to four rows of up to four cells, '#' present
// and '.' absent, with white space or '/' between rows. A smaller picture
// takes the top-left corner.
func Parse(picture string) (Form, error) {
	rows := strings.Fields(strings.ReplaceAll(picture, "/", " "))
	if len(rows) > Size {
		return Empty, fmt.Errorf("the picture has %d rows; a form has at most %d", len(rows), Size)
	}
	f := Empty
	for y, row := range rows {
		for x, mark := range row {
			if mark != '#' && mark != '.' {
				return Empty, fmt.Errorf("row %d has %q; a cell is '#' or '.'", y+1, mark)
			}
			f = f.With(Point{x, y}, mark == '#')
		}
		if len(row) > Size {
			return Empty, fmt.Errorf("row %d has %d cells; a form has at most %d", y+1, len(row), Size)
		}
	}
	return f, nil
}

// MustParse is Parse for pictures written in source code. It panics on a bad one.
func MustParse(picture string) Form {
	f, err := Parse(picture)
	if err != nil {
		panic(err)
	}
	return f
}

// String draws f as four lines that Parse reads back.
func (f Form) String() string {
	picture := []byte("....\n....\n....\n....")
	const lineLength = Size + len("\n")
	for p := range f.Cells() {
		picture[p.Y*lineLength+p.X] = '#'
	}
	return string(picture)
}

// Code returns the share code: four hex digits, a row each from the top.
func (f Form) Code() string { return fmt.Sprintf("%04X", uint16(f)) }

// ParseCode reads a share code, in either case.
func ParseCode(code string) (Form, error) {
	n, err := strconv.ParseUint(code, 16, 16)
	if err != nil || len(code) != Size {
		return Empty, fmt.Errorf("%.20q is not a share code, which is four hex digits such as 8D73", code)
	}
	return Form(n), nil
}
