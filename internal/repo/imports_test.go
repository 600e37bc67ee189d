package repo

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/tools/go/packages"
)

const module = "github.com/conveyor/conveyor/"

var load = sync.OnceValues(func() ([]*packages.Package, error) {
	return packages.Load(&packages.Config{Mode: packages.LoadSyntax}, module+"...")
})

func loaded(t *testing.T) []*packages.Package {
	t.Helper()
	all, err := load()
	if err != nil || packages.PrintErrors(all) > 0 || len(all) < 20 {
		t.Fatalf("loaded %d packages: %v", len(all), err)
	}
	return all
}

func under(path string, roots ...string) bool {
	holds := func(root string) bool { return path == root || strings.HasPrefix(path, root+"/") }
	return slices.ContainsFunc(roots, holds)
}

// rulePackages must give the same game on every platform.
var rulePackages = []string{"forms", "tetris", "conveyor", "internal/rng"}

// layers lists the packages from the bottom up. A package may import only those of the layers below its own,
// and the packages in its own folder. So no package of screens imports another.
var layers = [][]string{
	{"forms", "assets", "internal/rng", "internal/plaintext", "internal/wording", "internal/crash", "internal/task"},
	{"tetris", "conveyor", "internal/store", "internal/backup", "internal/subprocess"},
	{"internal/codes/hatetris", "internal/codes/fumen", "internal/codes/sealed"},
	{"internal/match", "internal/bot/beam"},
	{"internal/replay", "internal/bot"},
	{"internal/challenge", "internal/bot/protocol", "internal/study"},
	{"internal/codes"},
	{"internal/profile"},
	inUI("theme", "sound", "edit"),
	inUI("paint"),
	inUI("input", "host", "scenery"),
	inUI("widget"),
	inUI("screen", "catalog"),
	inUI("contestview"),
	inUI("transfer", "preferences", "scoreboard", "puzzles", "lesson", "beltview", "wellview"),
	inUI("chooser", "seating", "duelview"),
	inUI("menus", "beltmenus", "wellmenus", "twomenus", "play", "editor", "painter"),
	{"ui"},
	{"cmd/conveyor", "internal/bot/tune", "internal/dist", "internal/e2e", "internal/repo"},
	{"internal/perf", "internal/perf/floor"},
}

func inUI(names ...string) (paths []string) {
	for _, name := range names {
		paths = append(paths, "ui/internal/"+name)
	}
	return paths
}

// layerOf returns -1 for a package that has no layer. The engine's own packages count as the engine.
func layerOf(path string) int {
	if under(path, "tetris") {
		path = "tetris"
	}
	return slices.IndexFunc(layers, func(layer []string) bool { return slices.Contains(layer, path) })
}

func pathOf(p *packages.Package) string { return strings.TrimPrefix(p.PkgPath, module) }

func TestImportsPointDown(t *testing.T) {
	for _, p := range loaded(t) {
		path := pathOf(p)
		if layerOf(path) < 0 {
			t.Errorf("%s is in no layer", path)
		}
		for imported := range p.Imports {
			other, ours := strings.CutPrefix(imported, module)
			withinEngine := under(path, "tetris") && under(other, "tetris")
			if ours && !withinEngine && layerOf(other) >= layerOf(path) {
				t.Errorf("%s must not import %s, which is not in a lower layer", path, other)
			}
			if !under(path, "ui", "internal/perf/floor") && strings.Contains(imported, "ebiten") {
				t.Errorf("%s must not import %s, since only ui has a window", path, imported)
			}
		}
	}
}

// pure is all that the rules may use from outside: no window, clock, file or chance.
var pure = []string{
	"bytes", "cmp", "errors", "fmt", "io", "iter", "math", "math/bits", "regexp", "slices", "strconv", "strings",
	"sync", "unicode", "unicode/utf8",
}

func TestRulesImportOnlyWhatIsPure(t *testing.T) {
	for _, p := range loaded(t) {
		if !under(pathOf(p), rulePackages...) {
			continue
		}
		for imported := range p.Imports {
			isRules := under(strings.TrimPrefix(imported, module), rulePackages...)
			if !isRules && !slices.Contains(pure, imported) && !under(imported, "golang.org/x/text") {
				t.Errorf("%s must not import %s", pathOf(p), imported)
			}
		}
	}
}

// knows lists the games that each package may know. Any other package knows a game only as a match.Game.
var knows = map[string][]string{
	// A match is built here, and its view.
	"internal/match": {"tetris", "conveyor"},
	"ui":             {"tetris", "conveyor"},
	"cmd/conveyor":   {"tetris", "conveyor"},
	// A HATETRIS code is a game of Tetris, and a pack's link names a mode of Conveyor.
	"internal/codes": {"tetris", "conveyor"},

	"tetris":                  {"tetris"},
	"internal/bot/tune":       {"tetris"},
	"internal/study":          {"tetris"},
	"internal/bot":            {"tetris"},
	"internal/codes/hatetris": {"tetris"},
	"ui/internal/wellview":    {"tetris"},
	"ui/internal/wellmenus":   {"tetris"},
	"ui/internal/painter":     {"tetris"},

	"conveyor":              {"conveyor"},
	"ui/internal/beltview":  {"conveyor"},
	"ui/internal/beltmenus": {"conveyor"},
	"ui/internal/editor":    {"conveyor"},
	"ui/internal/lesson":    {"conveyor"},
	"ui/internal/puzzles":   {"conveyor"},
}

// gameOf says which game a name belongs to, if it is a way to start, play or recognize one.
// Blocks, packs and pieces are data that any package may handle.
func gameOf(name types.Object) string {
	if name.Pkg() == nil || name.Parent() != name.Pkg().Scope() {
		return ""
	}
	for _, game := range []string{"tetris", "conveyor"} {
		switch name.Pkg().Path() {
		case module + game:
			if slices.Contains([]string{"Game", "Config", "New", "Mode", "Rules"}, name.Name()) {
				return game
			}
		case module + "internal/match":
			if strings.HasPrefix(strings.ToLower(name.Name()), game) {
				return game
			}
		}
	}
	return ""
}

func TestOnlyTheViewsAndTheWiringKnowOneGameFromAnother(t *testing.T) {
	known := 0
	for _, p := range loaded(t) {
		for use, name := range p.TypesInfo.Uses {
			game := gameOf(name)
			switch {
			case game == "":
			case slices.Contains(knows[pathOf(p)], game):
				known++
			default:
				place := p.Fset.Position(use.Pos())
				t.Errorf("%v: %s must not know %s, but uses %s", place, pathOf(p), game, name.Name())
			}
		}
	}
	if known == 0 {
		t.Error("no use of either game was found, so this test can see nothing")
	}
}

func TestRulesHaveNoGoroutineFloatOrMapOrder(t *testing.T) {
	for _, p := range loaded(t) {
		if !under(pathOf(p), rulePackages...) {
			continue
		}
		for expression, value := range p.TypesInfo.Types {
			if basic, ok := value.Type.Underlying().(*types.Basic); ok && basic.Info()&types.IsFloat != 0 {
				t.Errorf("%v: a float", p.Fset.Position(expression.Pos()))
			}
		}
		for _, file := range p.Syntax {
			for node := range ast.Preorder(file) {
				_, starts := node.(*ast.GoStmt)
				loop, ranges := node.(*ast.RangeStmt)
				if ranges {
					_, ranges = p.TypesInfo.TypeOf(loop.X).Underlying().(*types.Map)
				}
				if starts || ranges {
					t.Errorf("%v: a goroutine, or a loop over a map", p.Fset.Position(node.Pos()))
				}
			}
		}
	}
}
