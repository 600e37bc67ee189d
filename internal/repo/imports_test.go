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
	return slices.ContainsFunc(roots, func(root string) bool { return path == root || strings.HasPrefix(path, root+"/") })
}

// rulePackages must give the same game on every platform.
var rulePackages = []string{"forms", "tetris", "conveyor", "internal/rng"}

// mayImport lists, for each part of the project, the other parts that it may use.
var mayImport = map[string][]string{
	"forms":    nil,
	"assets":   nil,
	"tetris":   {"forms", "internal/rng"},
	"conveyor": {"forms", "internal/rng"},
	"internal": {"forms", "tetris", "conveyor", "assets"},
	"ui":       {"forms", "tetris", "conveyor", "assets", "internal"},
	"cmd":      {"forms", "tetris", "conveyor", "internal", "ui"},
}

// pure is all that the rules may use from outside: no window, clock, file or chance.
var pure = []string{"bytes", "cmp", "errors", "fmt", "io", "iter", "math", "math/bits", "slices", "strconv", "strings", "sync", "unicode", "unicode/utf8"}

func TestImportsPointOneWay(t *testing.T) {
	for _, p := range loaded(t) {
		path := strings.TrimPrefix(p.PkgPath, module)
		part, _, _ := strings.Cut(path, "/")
		for imported := range p.Imports {
			own, ours := strings.CutPrefix(imported, module)
			switch {
			case ours && under(own, append(mayImport[part], part)...):
			case !ours && under(path, rulePackages...) && (slices.Contains(pure, imported) || under(imported, "golang.org/x/text")):
			case !ours && !under(path, rulePackages...) && (part == "ui" || !strings.Contains(imported, "ebiten")):
			default:
				t.Errorf("%s must not import %s", path, imported)
			}
		}
	}
}

func TestRulesHaveNoGoroutineFloatOrMapOrder(t *testing.T) {
	for _, p := range loaded(t) {
		if !under(strings.TrimPrefix(p.PkgPath, module), rulePackages...) {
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
