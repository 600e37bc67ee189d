package repo

import (
	"flag"
	"fmt"
	"go/types"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

var extend = flag.Bool("extend", false, "add new exported names to the API listing")

const listing = "../../docs/api.txt"

// privateType matches a type that people outside the project cannot name, or that would tie them to Ebitengine.
var privateType = regexp.MustCompile(`internal/|ebiten`)

func publicPackages(t *testing.T) []*packages.Package {
	t.Helper()
	if testing.Short() {
		t.Skip("checking the types of the whole project is slow")
	}
	var public []*packages.Package
	for _, p := range loaded(t) {
		if p.Name != "main" && !strings.Contains(p.PkgPath, "/internal") {
			public = append(public, p)
		}
	}
	return public
}

// declarations lists what a package exports, a line each.
func declarations(p *types.Package) (lines []string) {
	qualify := func(other *types.Package) string {
		if other == p {
			return ""
		}
		return strings.TrimPrefix(other.Path(), module)
	}
	add := func(format string, values ...any) {
		lines = append(lines, p.Name()+": "+fmt.Sprintf(format, values...))
	}
	for _, name := range p.Scope().Names() {
		object := p.Scope().Lookup(name)
		if !object.Exported() {
			continue
		}
		switch object := object.(type) {
		case *types.Const:
			add("%s = %s", types.ObjectString(object, qualify), object.Val())
		case *types.TypeName:
			fields, isStruct := object.Type().Underlying().(*types.Struct)
			if !isStruct {
				add("%s", types.ObjectString(object, qualify))
			} else {
				add("type %s struct", name)
				for field := range fields.Fields() {
					if field.Exported() {
						add("field %s.%s %s", name, field.Name(), types.TypeString(field.Type(), qualify))
					}
				}
			}
			for method := range types.NewMethodSet(types.NewPointer(object.Type())).Methods() {
				if method.Obj().Exported() {
					add("%s", types.ObjectString(method.Obj(), qualify))
				}
			}
		default:
			add("%s", types.ObjectString(object, qualify))
		}
	}
	return lines
}

// A line of the listing is a promise for good, so -extend adds lines and never takes one away.
func TestAPIIsAsListed(t *testing.T) {
	var exported []string
	for _, p := range publicPackages(t) {
		exported = append(exported, declarations(p.Types)...)
	}
	text, err := os.ReadFile(listing)
	if err != nil {
		t.Fatal(err)
	}
	listed := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' })
	for _, line := range listed {
		if !slices.Contains(exported, line) {
			t.Errorf("a promise is broken: %s", line)
		}
	}
	for _, line := range exported {
		if privateType.MatchString(line) {
			t.Errorf("a public signature has a private type: %s", line)
		}
		if !slices.Contains(listed, line) && !*extend {
			t.Errorf("not listed; if it is meant for good, run this test with -extend: %s", line)
		}
	}
	if *extend && !t.Failed() {
		if err := os.WriteFile(listing, []byte(strings.Join(exported, "\n")+"\n"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestEachPublicPackageHasAnExample(t *testing.T) {
	for _, p := range publicPackages(t) {
		text, err := os.ReadFile(filepath.Join(p.Dir, "example_test.go"))
		if err != nil {
			t.Errorf("%s has no example: %v", p.PkgPath, err)
		} else if !strings.Contains(string(text), "// Output:") {
			t.Errorf("%s has no example that runs", p.PkgPath)
		}
	}
}
