package scenery

import (
	"flag"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

var toolSheet = flag.String("tool-sheet", "", "save the picture of every tool in every theme to this PNG `file`")

// smallTool is the side in pixels at which a tool must still be told from the others.
const smallTool = 32

func toolOnItsGround(t *theme.Theme, tool conveyor.Tool, side int) *image.RGBA {
	pixels := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(pixels, pixels.Rect, image.NewUniform(color.NRGBA(ToolGround(t, tool))), image.Point{}, draw.Src)
	draw.Draw(pixels, pixels.Rect, ToolPicture(tool).Render(t, side, side), image.Point{}, draw.Over)
	return pixels
}

// percentOfPixels returns in how many places of a small picture something holds.
func percentOfPixels(holds func(x, y int) bool) int {
	count := 0
	for y := range smallTool {
		for x := range smallTool {
			if holds(x, y) {
				count++
			}
		}
	}
	return 100 * count / (smallTool * smallTool)
}

func TestEachToolHasItsOwnPicture(t *testing.T) {
	const plainlyOther, leastPercent = 60, 25
	tools := conveyor.Tool("").Values()
	if len(toolDrawings) != len(tools) {
		t.Errorf("got %d drawings, want one for each of the %d tools", len(toolDrawings), len(tools))
	}
	colors := theme.Load(theme.Default)
	var pictures []*image.RGBA
	for _, tool := range tools {
		picture := ToolPicture(tool).Render(colors, smallTool, smallTool)
		for i, other := range pictures {
			differing := percentOfPixels(func(x, y int) bool {
				return theme.Color(picture.RGBAAt(x, y)).Difference(theme.Color(other.RGBAAt(x, y))) > plainlyOther
			})
			if differing < leastPercent {
				t.Errorf("%s and %s differ in %d%% of their pixels, want %d%%", tool, tools[i], differing, leastPercent)
			}
		}
		pictures = append(pictures, picture)
	}
}

func TestSmallToolsStandOutInEveryTheme(t *testing.T) {
	const leastPercent = 15
	for _, id := range theme.BuiltIn() {
		colors := theme.Load(id)
		for _, tool := range conveyor.Tool("").Values() {
			ground := ToolGround(colors, tool)
			pixels := toolOnItsGround(colors, tool, smallTool)
			plain := percentOfPixels(func(x, y int) bool {
				return theme.Color(pixels.RGBAAt(x, y)).Contrast(ground) >= ShapeContrast
			})
			if plain < leastPercent {
				t.Errorf("%s in %s: %d%% of it stands out from its ground, want %d%%", tool, id, plain, leastPercent)
			}
		}
	}
}

func TestToolSheet(t *testing.T) {
	if *toolSheet == "" {
		t.Skip("this runs with -tool-sheet")
	}
	const large, columns = 112, 11
	const width, height = large + smallTool + 4, large + 4
	tools := conveyor.Tool("").Values()
	rows := (len(tools) + columns - 1) / columns
	sheet := image.NewRGBA(image.Rect(0, 0, columns*width, len(theme.BuiltIn())*rows*height))
	for i, id := range theme.BuiltIn() {
		for j, tool := range tools {
			corner := image.Pt(j%columns*width, (i*rows+j/columns)*height)
			for _, side := range []int{large, smallTool} {
				picture := toolOnItsGround(theme.Load(id), tool, side)
				draw.Draw(sheet, picture.Rect.Add(corner), picture, image.Point{}, draw.Src)
				corner.X += side + 1
			}
		}
	}
	file, err := os.Create(*toolSheet)
	if err != nil {
		t.Fatal(err)
	}
	if err := png.Encode(file, sheet); err != nil {
		t.Error(err)
	}
	if err := file.Close(); err != nil {
		t.Error(err)
	}
}
