# The releases, oldest first. Every "releases" key in spec/ is a span of these names.

# Known only to the type record and cast tables.
historic: ["2.9", "3.0", 3.4svn, "3.4"]

# Those whose verdict llvet gives. The last is the default.
supported: [5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23]
