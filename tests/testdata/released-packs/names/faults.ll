declare protected void @g()
