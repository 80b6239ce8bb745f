import './styles/whole-font.css';
