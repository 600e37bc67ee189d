package repo

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

const (
	maxColumns = 120
	tabColumns = 4
)

// What the style check can find.
const (
	longLine     = "the line is over 120 columns"
	hiddenAction = "an action is hidden in the header; give it a line of its own"
	unusedInit   = "the header declares nothing that the statement uses; give it a line of its own"
	mapAsIf      = "a map with bool keys stands in for an if"
)

type finding struct {
	line    int
	problem string
}

func (f finding) String() string { return fmt.Sprintf("%d: %s", f.line, f.problem) }

func TestCodeIsPlain(t *testing.T) {
	project := os.DirFS("../..")
	names := sourceFiles(t, project)
	for _, known := range []string{"internal/repo/style_test.go", "assets/web/page.js", "assets/web/index.html"} {
		if !slices.Contains(names, known) {
			t.Errorf("the %d source files that were found do not include %s", len(names), known)
		}
	}
	for _, name := range names {
		source, err := fs.ReadFile(project, name)
		if err != nil {
			t.Fatal(err)
		}
		for _, found := range checkStyle(t, name, string(source)) {
			t.Errorf("%s:%v", name, found)
		}
	}
}

// sourceFiles lists every Go file, whatever its build tags, and the web page with its scripts.
func sourceFiles(t *testing.T, project fs.FS) []string {
	t.Helper()
	var names []string
	err := fs.WalkDir(project, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.Name() == ".git" && entry.IsDir() {
			return fs.SkipDir
		}
		extension := path.Ext(name)
		ofPage := path.Dir(name) == "assets/web" && (extension == ".js" || extension == ".html")
		if extension == ".go" || ofPage {
			names = append(names, name)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return names
}

// checkStyle reads only the syntax, so it is quick and sees the files of every platform.
func checkStyle(t *testing.T, name, source string) []finding {
	t.Helper()
	found := longLines(source)
	if path.Ext(name) != ".go" {
		return found
	}
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, name, source, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	for node := range ast.Preorder(file) {
		if problem := problemWith(node); problem != "" {
			found = append(found, finding{positions.Position(node.Pos()).Line, problem})
		}
	}
	return found
}

func longLines(source string) []finding {
	var found []finding
	for i, line := range strings.Split(source, "\n") {
		line = strings.TrimSuffix(line, "\r")
		line = strings.ReplaceAll(line, "\t", strings.Repeat(" ", tabColumns))
		if utf8.RuneCountInString(line) > maxColumns {
			found = append(found, finding{i + 1, longLine})
		}
	}
	return found
}

// problemWith returns what is wrong with one node of the syntax, or "" if nothing is.
func problemWith(node ast.Node) string {
	switch node := node.(type) {
	case *ast.IfStmt:
		return problemWithHeader(node.Init, node.Cond, node.Body, node.Else)
	case *ast.SwitchStmt:
		return problemWithHeader(node.Init, node.Tag, node.Body)
	case *ast.TypeSwitchStmt:
		return problemWithHeader(node.Init, node.Assign, node.Body)
	case *ast.IndexExpr:
		if isBoolMapLiteral(node.X) {
			return mapAsIf
		}
	}
	return ""
}

// problemWithHeader judges what stands before the semicolon of an if or a switch, given the rest of the statement.
func problemWithHeader(init ast.Stmt, rest ...ast.Node) string {
	if init == nil {
		return ""
	}
	declaration, ok := init.(*ast.AssignStmt)
	if !ok || declaration.Tok != token.DEFINE {
		return hiddenAction
	}
	for _, declared := range declaration.Lhs {
		variable, ok := declared.(*ast.Ident)
		if !ok || variable.Name == "_" {
			continue
		}
		if slices.ContainsFunc(rest, func(part ast.Node) bool { return mentions(part, variable.Name) }) {
			return ""
		}
	}
	return unusedInit
}

// mentions reports whether a variable's name appears in a node. A field of the same name does not count.
func mentions(node ast.Node, variable string) bool {
	if node == nil {
		return false
	}
	found := false
	ast.Inspect(node, func(inner ast.Node) bool {
		switch inner := inner.(type) {
		case *ast.SelectorExpr:
			found = found || mentions(inner.X, variable)
			return false
		case *ast.Ident:
			found = found || inner.Name == variable
		}
		return true
	})
	return found
}

func isBoolMapLiteral(expression ast.Expr) bool {
	literal, ok := ast.Unparen(expression).(*ast.CompositeLit)
	if !ok {
		return false
	}
	mapType, ok := literal.Type.(*ast.MapType)
	if !ok {
		return false
	}
	key, ok := mapType.Key.(*ast.Ident)
	return ok && key.Name == "bool"
}

func TestStyleCheckJudgesStatements(t *testing.T) {
	for _, c := range []struct{ statement, want string }{
		{"if f(); ok {}", hiddenAction},
		{"if n++; n > 1 {}", hiddenAction},
		{"if n = f(); n > 1 {}", hiddenAction},
		{"if n += 2; n > 1 {}", hiddenAction},
		{"if out <- 1; ok {}", hiddenAction},
		{"if ok {} else if f(); other {}", hiddenAction},
		{"switch f(); n {}", hiddenAction},
		{"switch n--; {}", hiddenAction},
		{"switch f(); v.(type) {}", hiddenAction},
		{"go func() { if f(); ok {} }()", hiddenAction},

		{"if n := f(); ok {}", unusedInit},
		{"if n := f(); other.n > 1 {}", unusedInit},
		{"if _, n := f(); ok { _ = 1 }", unusedInit},
		{"switch n := f(); {}", unusedInit},
		{"switch n := f(); v.(type) {}", unusedInit},

		{`_ = map[bool]string{true: "on", false: "off"}[ok]`, mapAsIf},
		{`_ = (map[bool]int{true: 1})[ok]`, mapAsIf},

		{"if ok {}", ""},
		{"if err := f(); err != nil {}", ""},
		{"if _, ok := f(); ok {}", ""},
		{"if p := f(); p.ready {}", ""},
		{"if n := f(); ok { g(n) }", ""},
		{"if n := f(); ok {} else { g(n) }", ""},
		{"switch n := f(); n {}", ""},
		{"switch n := f(); { case n > 1: }", ""},
		{"switch v := f(); v.(type) {}", ""},
		{"for n = 0; n < 2; n++ {}", ""},
		{`_ = map[string]bool{"a": true}[name]`, ""},
		{"counts := map[bool]int{}", ""},
	} {
		var want []finding
		if c.want != "" {
			want = []finding{{3, c.want}}
		}
		got := checkStyle(t, "sample.go", "package p\nfunc _() {\n"+c.statement+"\n}\n")
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", c.statement, got, want)
		}
	}
}

func TestStyleCheckMeasuresLines(t *testing.T) {
	tooLong := []finding{{2, longLine}}
	for _, c := range []struct {
		name, line string
		want       []finding
	}{
		{"120 columns", "//" + strings.Repeat("x", 118), nil},
		{"121 columns", "//" + strings.Repeat("x", 119), tooLong},
		{"120 columns with tabs", "\t\t//" + strings.Repeat("x", 110), nil},
		{"121 columns with tabs", "\t\t//" + strings.Repeat("x", 111), tooLong},
		{"120 columns of two bytes each", "//" + strings.Repeat("é", 118), nil},
		{"120 columns and a carriage return", "//" + strings.Repeat("x", 118) + "\r", nil},
	} {
		for _, file := range []string{"sample.go", "sample.js"} {
			got := checkStyle(t, file, "package p\n"+c.line+"\n")
			if !slices.Equal(got, c.want) {
				t.Errorf("%s in %s: got %v, want %v", c.name, file, got, c.want)
			}
		}
	}
}
