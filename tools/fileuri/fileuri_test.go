package fileuri

import "testing"

var unix, windows = system{}, system{isWindows: true}

func TestURIs(t *testing.T) {
	for _, c := range []struct {
		system
		file, want string
	}{
		{unix, "/a b/é#?%.ll", "file:///a%20b/%C3%A9%23%3F%25.ll"},
		{windows, "C:/a.ll", "file:///C:/a.ll"},
		{windows, "//server/share/a b.ll", "file://server/share/a%20b.ll"},
		{windows, "//wsl$/Ubuntu/a.ll", "file://wsl$/Ubuntu/a.ll"},
	} {
		if got := c.uri(c.file); got != c.want || c.path(got) != c.file {
			t.Errorf("%s gives %s, and that %s", c.file, got, c.path(got))
		}
	}
	for long, want := range map[string]string{"//?/C:/a.ll": "file:///C:/a.ll", "//?/UNC/server/share/a.ll": "file://server/share/a.ll"} {
		if got := windows.uri(long); got != want {
			t.Errorf("%s gives %s", long, got)
		}
	}
}

func TestPaths(t *testing.T) {
	for _, c := range []struct {
		system
		given, want string
	}{
		{unix, "file:/a.ll", "/a.ll"},
		{unix, "FILE://LocalHost/a.ll#part", "/a.ll"},
		{unix, "file:///c%3A/a.ll", "/c:/a.ll"},
		{unix, "file://server/share/a.ll", ""},
		{unix, "untitled:/a.ll", ""},
		{windows, "file:///c%3A/a.ll", "c:/a.ll"},
		{windows, "file://C:/a.ll", "C:/a.ll"},
		{windows, "file:////server/share/a.ll", "//server/share/a.ll"},
		{windows, "file://wsl%24/Ubuntu/a.ll", "//wsl$/Ubuntu/a.ll"},
	} {
		if got := c.path(c.given); got != c.want {
			t.Errorf("%s gives %q, not %q", c.given, got, c.want)
		}
	}
}
