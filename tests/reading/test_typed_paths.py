import pytest

from kg.notes.typed_paths import possible_path_keys


@pytest.mark.parametrize(
    "written",
    [
        "Clients/",
        "/clients",
        "././clients",
        "a/../clients",
        "clients/.",
        "../Café/clients",
        "/srv/CAFÉ/clients",
        "~/Café/clients",
        "~/link/clients",
        "/Users/me/Old name/clients",
        "D:\\Café\\clients",
    ],
)
def test_spellings_of_one_folder(written):
    assert "clients" in possible_path_keys(written, "Cafe\u0301")


@pytest.mark.parametrize("written", ["work/clients", "/work/clients", "/home/clients", "/notes/clients", "a/notes/b"])
def test_a_path_from_the_top_of_the_vault_means_nothing_else(written):
    assert possible_path_keys(written, "notes") == [written.removeprefix("/")]


def test_only_what_follows_the_vaults_name_is_a_folder_in_it():
    assert possible_path_keys("~/notes/work/clients", "notes") == ["~/notes/work/clients", "work/clients"]
