import pytest

# One short word, which no detector can tell from Windows-1252.
CYRILLIC = "type,start,value,unit,source\nbodyMass,2024-05-01 07:05,62.5,kg,Весы\n".encode("cp1251")


def sources(genki):
    return [sample["source"] for sample in genki.json("samples", "weight")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "cp1252", "shift_jis"])
def test_a_name_is_read_whatever_saved_it(genki, tmp_path, encoding):
    table = tmp_path / "weights.csv"
    name = "たろうのスマートフォンの体重計" if encoding == "shift_jis" else "Kim’s Watch"
    table.write_text(f"type,start,value,unit,source\nbodyMass,2024-05-01 07:05,62.5,kg,{name}\n", encoding=encoding)
    genki.run("import", table)
    assert sources(genki) == [name]


def test_the_flag_names_the_encoding(genki, tmp_path):
    table = tmp_path / "weights.csv"
    table.write_bytes(CYRILLIC)
    refusal = genki.run("import", table, "--encoding", "utf-8", status=1)
    assert "weights.csv, line 2" in refusal
    assert "--encoding" in refusal
    genki.run("import", table, "--encoding", "windows-1251")
    assert sources(genki) == ["Весы"]


def test_the_parameter_names_the_encoding(genki):
    token = genki.token()
    with genki.serving() as server:
        _, refusal = server.call("import?encoding=utf-8", token, CYRILLIC)
        assert "?encoding=" in refusal["detail"]
        assert "Save it again as UTF-8" in genki.json("token", "list")[0]["lastError"]
        server.call("import?encoding=windows-1251", token, CYRILLIC)
    assert sources(genki) == ["Весы"]
