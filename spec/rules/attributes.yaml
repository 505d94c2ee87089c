# Attributes. attributes.yaml has the tables behind the first rules.
rules:
  - id: attribute-position
    summary: An attribute stands only where it has a meaning.
    on: reader
    example: "declare void @f(i32 {{nounwind => inreg}})"

  - id: attribute-argument
    summary: An attribute has the argument that it takes.
    on: reader
    example: "declare void @f(ptr<i8> dereferenceable({{0 => 4}}))"
