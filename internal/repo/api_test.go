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

func public(t *testing.T) []*packages.Package {
	return slices.DeleteFunc(slices.Clone(loaded(t)), func(p *packages.Package) bool { return p.Name == "main" || strings.Contains(p.PkgPath, "/internal") })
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
	var now []string
	for _, p := range public(t) {
		now = append(now, declarations(p.Types)...)
	}
	text, err := os.ReadFile(listing)
	if err != nil {
		t.Fatal(err)
	}
	listed := slices.DeleteFunc(strings.Split(string(text), "\n"), func(line string) bool { return line == "" })
	for _, line := range listed {
		if !slices.Contains(now, line) {
			t.Errorf("a promise is broken: %s", line)
		}
	}
	for _, line := range now {
		if regexp.MustCompile(`internal/|ebiten`).MatchString(line) {
			t.Errorf("a public signature has a private type: %s", line)
		}
		if !slices.Contains(listed, line) && !*extend {
			t.Errorf("not listed; if it is meant for good, run this test with -extend: %s", line)
		}
	}
	if *extend && !t.Failed() {
		if err := os.WriteFile(listing, []byte(strings.Join(now, "\n")+"\n"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestEachPublicPackageHasAnExample(t *testing.T) {
	for _, p := range public(t) {
		if text, _ := os.ReadFile(filepath.Join(p.Dir, "example_test.go")); !strings.Contains(string(text), "// Output:") {
			t.Errorf("%s has no example that runs", p.PkgPath)
		}
	}
}
